import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caseWith, unit } from '../games/battle/testing/positions';
import { temporaryFolder } from '../storage/testing/folder';
import { play } from './play';

const GOOD = {
  name: 'good',
  game: 'space-opera',
  ...caseWith([unit('r1', [10, 10]), unit('b1', [10, 50])], { steps: [{ do: 'recover' }, { do: 'pass' }] }),
};

function played(...args) {
  const lines = { out: [], errors: [] };
  const status = play(args, {
    print: (line) => lines.out.push(JSON.parse(line)),
    error: (line) => lines.errors.push(line),
  });
  return { status, ...lines };
}

const playing = (content) => played(temporaryFolder().put('cases.json', content));

test('prints a line for each step, and a refused step is no failure', () => {
  expect(playing(JSON.stringify([GOOD]))).toMatchObject({
    status: 0,
    errors: [],
    out: [
      { case: 'good', step: 0, refusal: 'wrong-phase', state: { phase: 'action' } },
      { case: 'good', step: 1, refusal: null, state: { phase: 'recovery' } },
    ],
  });
});

test('a file over 64 MB is refused', () => {
  const file = temporaryFolder().put('cases.json', '[]');
  truncateSync(file, 64 * 2 ** 20 + 1);
  expect(played(file)).toMatchObject({ status: 1, errors: [expect.stringContaining('over the limit of 64 MB')] });
});

test('takes exactly one file', () => {
  expect([played().status, played('a.json', 'b.json').status]).toEqual([2, 2]);
});

test('says when the file is missing, or is a folder', () => {
  const { root } = temporaryFolder();
  expect(played(join(root, 'none.json'))).toMatchObject({
    status: 1,
    errors: [expect.stringContaining('no such file')],
  });
  expect(played(root)).toMatchObject({ status: 1, errors: [expect.stringContaining('it is a folder')] });
});

test.each([
  ['', /it is empty/],
  ['[\n{"name": "a",}\n]', /not valid JSON.*line 2/],
  ['{}', /an array of cases/],
])('says what is wrong with a file of %j', (content, why) => {
  expect(playing(content)).toEqual({ status: 1, out: [], errors: [expect.stringMatching(why)] });
});

const [RIFLES] = GOOD.profiles;
const [R1] = GOOD.units;

test.each([
  [{ game: 'chess' }, /case 1.*: game: /],
  [{ scenario: 'siege' }, /case 1 \("bad"\): scenario: /],
  [{ profiles: [{ ...RIFLES, vsI: '2d7H' }] }, /profiles\[0\]\.vsI: "2d7H" is not two dice/],
  [{ units: [{ ...R1, profile: 'Ghosts' }] }, /units\[0\]\.profile: there is no profile "Ghosts"/],
  [{ units: [R1, R1] }, /units\[1\]\.id: "r1" is used twice/],
  [{ steps: [{ do: 'dance' }] }, /steps\[0\]\.do: /],
])('names the fault in a case with %j, and plays the rest', (changes, why) => {
  expect(playing(JSON.stringify([{ ...GOOD, name: 'bad', ...changes }, GOOD]))).toMatchObject({
    status: 1,
    errors: [expect.stringMatching(why)],
    out: [{ case: 'good' }, { case: 'good' }],
  });
});
