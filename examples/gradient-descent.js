// @ts-check
// Fits a tensor by gradient descent, so that the channel means of its middle match a target.
import { tensor, vjp, zeros } from 'restride';

const target = [0.2, 0.5, 0.9];
const learningRate = 4;
const image = zeros([8, 8, 3]);
const weights = image.data();
const gradient = new Float32Array(image.size);

for (let step = 0; step <= 30; step++) {
  const { value, pullback } = vjp((x) => x.slice('2:6, 2:6').permute(2, 0, 1).mean([1, 2]), image);

  // The loss is half the squared error, so its gradient is the error.
  const error = value.data().map((mean, channel) => mean - target[channel]);
  const loss = error.reduce((sum, difference) => sum + difference ** 2 / 2, 0);
  if (step % 5 === 0) console.log(`step ${step}: loss ${loss.toExponential(2)}`);

  pullback(error, { out: gradient });
  for (let i = 0; i < weights.length; i++) weights[i] -= learningRate * gradient[i];
}

console.log(tensor(weights, image.shape).slice('3, 1:3'));
