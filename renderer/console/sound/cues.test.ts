import { expect, test } from 'vitest';
import { ATTACK_MS } from '#shared/battle/shots';
import { CUES } from './cues';
import { render, SAMPLE_RATE } from './synth';

const rendered = Object.fromEntries(Object.entries(CUES).map(([name, voices]) => [name, render(voices)]));
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

function filtered(samples, [b0, b1, b2, a1, a2]) {
  let [x1, x2, y1, y2] = [0, 0, 0, 0];
  return samples.map((x) => {
    const y = b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2;
    [x2, x1, y2, y1] = [x1, x, y1, y];
    return y;
  });
}

/** The loudest 400 ms in LUFS, by the K-weighting of ITU-R BS.1770 at 48 kHz. */
function loudnessOf(samples) {
  const shelved = filtered(samples, [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077]);
  const weighted = filtered(shelved, [1, -2, 1, -1.99004745, 0.99007225]);
  const span = 0.4 * SAMPLE_RATE;
  let [sum, most] = [0, 0];
  weighted.forEach((sample, index) => {
    sum += sample ** 2 - (weighted[index - span] ?? 0) ** 2;
    most = Math.max(most, sum);
  });
  return -0.691 + 10 * Math.log10(most / span);
}

test('the meter reads a full-scale 997 Hz tone as −3 LUFS', () => {
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, at) => Math.sin((2 * Math.PI * 997 * at) / 48_000));
  expect(loudnessOf(tone)).toBeCloseTo(-3.01, 1);
});

test.each(Object.keys(CUES))('%s is short, does not clip, and begins and ends with no click', (name) => {
  const samples = rendered[name];
  expect(samples.length / SAMPLE_RATE).toBeGreaterThan(0.2);
  expect(samples.length / SAMPLE_RATE).toBeLessThan(name === 'victory' ? 2 : 1);
  expect(peakOf(samples)).toBeLessThan(0.71);
  expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.01);
  expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.005);
});

test('every cue is within 1.5 LU of −23 LUFS', () => {
  const levels = Object.entries(rendered).map(([name, samples]) => [name, loudnessOf(samples)]);
  expect(levels.filter(([, level]) => !(Math.abs(level + 23) < 1.5))).toEqual([]);
});

test.each(['infantry', 'gun', 'rockets', 'walker'])(
  'the dice end before a shot of %s, and a kill over its tail does not clip',
  (shot) => {
    const samplesIn = (ms) => (ms * SAMPLE_RATE) / 1000;
    expect(rendered.dice.length).toBeLessThanOrEqual(samplesIn(ATTACK_MS.dice));
    const mixed = rendered.kill.map(
      (sample, index) => sample + (rendered[shot][index + samplesIn(ATTACK_MS.shot)] ?? 0),
    );
    expect(peakOf(mixed)).toBeLessThan(1);
  },
);
