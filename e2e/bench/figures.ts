export interface Figure {
  what: string;
  value: number;
  unit: '×' | '%' | ' ms' | ' MB' | ' kB' | '';
  target: { atMost: number } | { atLeast: number };
  /** The measurements behind it. */
  detail: string;
}

/** By nearest rank, so that it is always one of the samples. */
export function percentile(samples: number[], rank: number) {
  if (samples.length === 0 || !samples.every(Number.isFinite)) throw new Error('A measurement is missing.');
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1];
}

export const median = (samples: number[]) => percentile(samples, 50);

export const ms = (time: number) => `${Math.round(time)} ms`;

export const isMet = ({ value, target }: Figure) =>
  'atMost' in target ? value <= target.atMost : value >= target.atLeast;

export function lineOf(figure: Figure) {
  const { what, value, unit, target, detail } = figure;
  const measured = `${value.toFixed({ '×': 2, '%': 1, ' ms': 1, ' MB': 0, ' kB': 0, '': 0 }[unit])}${unit}`;
  const wanted = 'atMost' in target ? `at most ${target.atMost}${unit}` : `at least ${target.atLeast}${unit}`;
  const verdict = isMet(figure) ? 'met' : 'MISSED';
  return `  ${verdict.padEnd(7)}${what.padEnd(44)}${measured.padStart(9)}  ${wanted.padEnd(18)}${detail}`;
}
