// What a user's TypeScript may rely on. It is compiled, never run, and has no cast.
import * as ort from 'onnxruntime-common';
import { concat, nn, type Tensor, tensor, vjp, zeros } from 'restride';
import { loadModule, saveModule } from 'restride/bigdl';
import { loadModel } from 'restride/onnx';
import { loadGraph, loadNode } from 'restride/tf';

/** `typeOf(value).is<T>(true)` compiles only if the type is exactly T, so `any` does not pass. */
declare function typeOf<Actual>(value: Actual): { is<Expected>(same: Same<Actual, Expected>): void };
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

declare const image: ImageData;
declare const outputs: ort.InferenceSession.ReturnType;
declare const bytes: Uint8Array;

// To and from onnxruntime and the canvas
const pixels = tensor(image);
const planes = pixels
  .slice('..., :3')
  .permute([2, 0, 1])
  .cast('float32', { scale: 1 / 255 });
const fed = new ort.Tensor('float32', planes.data(), planes.shape);
new ImageData(pixels.data(new Uint8ClampedArray(pixels.size)), image.width, image.height);
pixels.slice(null, [null, null, -1]).clone({ out: image });
typeOf(tensor(fed)).is<Tensor<'float32'>>(true);
for (const output of Object.values(outputs)) tensor(output).mean(1, { weights: output });

// The dtype follows the calls, and types what is read
typeOf(pixels).is<Tensor<'uint8'>>(true);
typeOf(planes.data()).is<Float32Array>(true);
typeOf(planes.argmax(0).data()).is<Int32Array>(true);
typeOf(pixels.mean([0, 1]).data()).is<Float64Array>(true);
typeOf(pixels.mean(2, { dtype: 'uint8' })).is<Tensor<'uint8'>>(true);
typeOf(pixels.sum().item()).is<bigint>(true);
typeOf(tensor([true]).item()).is<boolean>(true);
typeOf(tensor(bytes.buffer, [2, -1], 'int16').item()).is<number>(true);
typeOf(concat([planes, zeros([1, 2, 2])])).is<Tensor<'float32'>>(true);

// Gradients
const { value, pullback } = vjp((x) => x.slice(':, 1:').mean(1), planes);
typeOf(value).is<Tensor<'float32'>>(true);
typeOf(pullback([1, 2])).is<Tensor<'float32'>>(true);
const [first] = vjp((a, b) => concat([a, b]), [planes, planes]).pullback();
typeOf(first).is<Tensor<'float32'>>(true);

// Every entry point has the same classes
const model = new nn.Sequential([new nn.keras.Permute([2, 1]), loadNode('op: "Mean"')]);
model.add(loadModule(saveModule(model)));
typeOf(model.forward(planes)).is<Tensor>(true);
typeOf(loadGraph(bytes, { outputs: ['y'] }).forward({ x: planes })).is<Record<string, Tensor>>(true);
typeOf(loadModel(bytes).forward({ x: fed })).is<Record<string, Tensor>>(true);

// @ts-expect-error: the option is keepDims
planes.mean(0, { keepdims: true });
// @ts-expect-error: there is no such dtype
planes.cast('float');
// @ts-expect-error: a shape is read-only
planes.shape[0] = 1;
