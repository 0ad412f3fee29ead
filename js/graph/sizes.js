/** The most that a file may ask for out of nothing: protobuf's limit for a whole file. */
export const mostBytes = 2 ** 31;
export const widthOf = (dtype) => (dtype === 'bool' ? 1 : Number(dtype.replace(/\D/g, '')) / 8);
export function sizeOf(shape) {
    return shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1);
}
export function checkSize(dtype, size) {
    if (size * widthOf(dtype) > mostBytes) {
        throw new RangeError(`it would make ${size} elements of ${dtype}, but the limit in a graph is ${mostBytes} bytes`);
    }
}
