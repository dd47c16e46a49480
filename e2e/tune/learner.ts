// Fits the network to examples, by gradient descent with Adam on the cross-entropy.
import {
  addRow,
  Network,
  OUTPUT,
  POOLING,
  SIDE_ROWS,
  SUM_ROWS,
  TOP_BIAS,
  unitBias,
  unitRows,
  WEIGHT_COUNT,
  WIDTH,
} from '../../electron/bot/judgement/network';
import { placeOfUnit, SIDE_SIGNS, UNIT_SIGNS, type Signs } from '../../electron/bot/judgement/signs';
import type { Rng } from '../../electron/bot/rng';

export interface Example {
  signs: Signs;
  chance: number;
}

const BATCH = 64;
/** Examples are drawn from the last so many. */
const MEMORY = 60_000;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const DECAY = 0.01;
const FIRST_SPREAD = 0.4;

export class Learner {
  readonly network: Network;
  private readonly examples: Example[] = [];
  private added = 0;
  private steps = 0;
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly mean = new Float64Array(WEIGHT_COUNT);
  private readonly square = new Float64Array(WEIGHT_COUNT);
  // How the error changes with each layer.
  private readonly byTop = new Float64Array(WIDTH);
  private readonly bySums = new Float64Array(2 * WIDTH);
  private readonly byUnit = new Float64Array(WIDTH);

  constructor(private readonly rng: Rng) {
    this.network = new Network(Float64Array.from({ length: WEIGHT_COUNT }, () => FIRST_SPREAD * (rng() - 0.5)));
  }

  remember(example: Example) {
    this.examples[this.added++ % MEMORY] = example;
  }

  step(rate: number) {
    const { gradient, mean, square, examples } = this;
    const { weights } = this.network;
    gradient.fill(0);
    for (let each = 0; each < BATCH; each++) this.addGradient(examples[Math.floor(this.rng() * examples.length)]);
    const settled = Math.sqrt(1 - SMOOTHING ** ++this.steps);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      mean[at] = MOMENTUM * mean[at] + (1 - MOMENTUM) * gradient[at] + 1e-30;
      square[at] = SMOOTHING * square[at] + (1 - SMOOTHING) * gradient[at] * gradient[at];
      weights[at] -= rate * ((settled * mean[at]) / (Math.sqrt(square[at]) + 1e-6) + DECAY * weights[at]);
    }
  }

  private addGradient({ signs, chance }: Example) {
    const { network, gradient, byTop, bySums, byUnit } = this;
    const { weights, top, sums, units } = network;
    const { values, ours, theirs } = signs;
    network.start(signs);
    const error = network.chance(signs) - chance;
    for (let at = 0; at < WIDTH; at++) {
      gradient[OUTPUT * WIDTH + at] += error * Math.max(0, top[at]);
      byTop[at] = top[at] > 0 ? error * weights[OUTPUT * WIDTH + at] : 0;
    }
    addRow(gradient, TOP_BIAS, byTop, 0, 1);
    for (let sign = 0; sign < 2 * SIDE_SIGNS; sign++) {
      if (values[sign] !== 0) addRow(gradient, SIDE_ROWS + sign, byTop, 0, values[sign]);
    }
    for (let sum = 0; sum < 2 * WIDTH; sum++) {
      addRow(gradient, SUM_ROWS + sum, byTop, 0, sums[sum]);
      let total = 0;
      for (let at = 0; at < WIDTH; at++) total += byTop[at] * weights[(SUM_ROWS + sum) * WIDTH + at];
      bySums[sum] = POOLING * total;
    }
    for (let unit = 0; unit < ours + theirs; unit++) {
      const side = unit < ours ? 0 : 1;
      for (let at = 0; at < WIDTH; at++) byUnit[at] = Number(units[unit * WIDTH + at] > 0) * bySums[side * WIDTH + at];
      addRow(gradient, unitBias(side), byUnit, 0, 1);
      for (let sign = 0; sign < UNIT_SIGNS; sign++) {
        const value = values[placeOfUnit(unit) + sign];
        if (value !== 0) addRow(gradient, unitRows(side) + sign, byUnit, 0, value);
      }
    }
  }
}
