// The bundler turns an imported .wasm file into its bytes. This file is kept by hand.
declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
