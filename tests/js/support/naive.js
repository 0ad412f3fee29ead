// Random views, each made twice: by restride, and by plain loops over the positions of the elements.

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  const shuffled = (list) =>
    list
      .map((item) => [next(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, shuffled, pick: (list) => list[below(list.length)] };
}

export const sizeOf = (shape) => shape.reduce((size, extent) => size * extent, 1);

const stridesOf = (shape) => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/** `first + dot(index, strides)` for each index of `shape`, in row-major order. */
export function walk(shape, strides, first = 0) {
  let positions = Int32Array.of(first);
  for (const [axis, extent] of shape.entries()) {
    const longer = new Int32Array(positions.length * extent);
    for (let i = 0; i < positions.length; i++) {
      for (let j = 0; j < extent; j++) longer[i * extent + j] = positions[i] + j * strides[axis];
    }
    positions = longer;
  }
  return positions;
}

/** For each element of `shape`, the result that it joins when `axes` are reduced. */
export function groupsOf(shape, axes) {
  const kept = stridesOf(shape.map((size, axis) => (axes.includes(axis) ? 1 : size)));
  return walk(
    shape,
    kept.map((stride, axis) => (axes.includes(axis) ? 0 : stride)),
  );
}

/** A ragged shape of about `size` elements, often with a few channels. */
export function randomShape(random, size) {
  const shape = Array.from({ length: random.below(4) }, () => random.pick([1, 2, 3, 3, 4, 5, 16, 17, 31, 64]));
  while (sizeOf(shape) > size) shape.pop();
  const rest = size / sizeOf(shape);
  const side = Math.ceil(rest ** (0.3 + random.below(40) / 100));
  return random.shuffled([...shape, side, Math.ceil(rest / side)]);
}

/** A tensor, and where in its array each of its elements lies. */
export class Mirrored {
  constructor(tensor, positions = walk([tensor.size], [1])) {
    this.tensor = tensor;
    this.positions = positions;
  }

  #take(tensor, shape, strides, first) {
    if (`${tensor.shape}` !== `${shape}`) throw new Error(`the shape is [${tensor.shape}], but should be [${shape}]`);
    return new Mirrored(
      tensor,
      walk(shape, strides, first).map((at) => this.positions[at]),
    );
  }

  /** Each range is `[first, count, step]`. */
  slice(ranges) {
    const strides = stridesOf(this.tensor.shape);
    const stop = ([first, count, step]) => (first + count * step < 0 ? null : first + count * step);
    return this.#take(
      this.tensor.slice(...ranges.map((range) => [range[0], stop(range), range[2]])),
      ranges.map(([, count]) => count),
      ranges.map(([, , step], axis) => step * strides[axis]),
      ranges.reduce((sum, [first], axis) => sum + first * strides[axis], 0),
    );
  }

  permute(axes) {
    const { shape } = this.tensor;
    const strides = stridesOf(shape);
    return this.#take(
      this.tensor.permute(axes),
      axes.map((axis) => shape[axis]),
      axes.map((axis) => strides[axis]),
    );
  }

  reshape(shape) {
    return new Mirrored(this.tensor.reshape(shape), this.positions);
  }
}

function randomRange(random, size) {
  if (random.below(3) === 0) return [0, size, 1];
  const step = random.pick([1, 1, 1, -1, -1, 2, -2, 3]);
  const [low, high] = [random.below(size / 4 + 1) % size, size - 1 - random.below(size / 4)];
  const count = Math.floor(Math.max(high - low, 0) / Math.abs(step)) + 1;
  return [step > 0 ? low : Math.max(high, low), count, step];
}

export function randomChain(random, start) {
  let view = start;
  for (let steps = 1 + random.below(3); steps > 0; steps--) {
    const { shape } = view.tensor;
    const kind = random.below(5);
    if (kind < 2) view = view.slice(shape.map((size) => randomRange(random, size)));
    else if (kind < 4) view = view.permute(random.shuffled([...shape.keys()]));
    else if (shape.length > 2) view = view.reshape([shape[0] * shape[1], ...shape.slice(2)]);
  }
  return view;
}

/** A view of this shape with gaps and reversed axes, over the tensor that `make(shape)` gives. */
export function randomDestination(random, shape, make) {
  if (random.below(2) === 0) return new Mirrored(make(shape));
  const order = random.shuffled([...shape.keys()]);
  const stepped = random.below(shape.length + 2);
  const steps = order.map((_, axis) => (axis === stepped ? 2 : random.pick([1, 1, -1])));
  const outer = order.map(
    (from, axis) => shape[from] * Math.abs(steps[axis]) + (shape[from] > 2 ? random.below(2) : 0),
  );
  const ranges = order.map((from, axis) => [steps[axis] < 0 ? outer[axis] - 1 : 0, shape[from], steps[axis]]);
  return new Mirrored(make(outer)).slice(ranges).permute(shape.map((_, axis) => order.indexOf(axis)));
}
