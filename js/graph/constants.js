// Tensors that a file holds or describes. Each is a copy, so that the file's bytes stay the caller's.
import { tensor, zeros } from '../core.js';
import { sizeOf, widthOf } from './sizes.js';
export function storedShape(sizes) {
    const negative = sizes.find((size) => size < 0n);
    if (negative !== undefined) {
        throw new SyntaxError(`a stored tensor has the size ${negative}, but must have 0 or more`);
    }
    return sizes.map(Number);
}
export function wrongCount(dtype, shape, count) {
    return new SyntaxError(`a stored tensor claims ${sizeOf(shape)} elements of ${dtype}, but holds ${count}`);
}
/** A tensor from little-endian bytes. */
export function fromBytes(dtype, shape, bytes) {
    const count = bytes.length / widthOf(dtype);
    if (count !== sizeOf(shape))
        throw wrongCount(dtype, shape, count);
    return tensor(bytes.slice().buffer, shape, dtype);
}
/** A tensor from a repeated field, which holds narrow integers in wider ones, and float16 as its bits. */
export function fromList(dtype, shape, list) {
    if (list.length !== sizeOf(shape))
        throw wrongCount(dtype, shape, list.length);
    const data = zeros([list.length], dtype === 'float16' ? 'uint16' : dtype).data();
    data.set(list);
    return tensor(data, shape, dtype);
}
export function giving(value) {
    return () => value;
}
