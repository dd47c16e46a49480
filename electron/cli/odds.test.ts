import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsCommand } from './odds';

function run(line) {
  const said = { out: '', errors: '' };
  const status = oddsCommand(line.split(' ').filter(Boolean), {
    print: (text) => (said.out += text),
    error: (text) => (said.errors += text),
  });
  return { status, ...said };
}

const odds = (line) => JSON.parse(run(`${line} --json`).out);
const near = (chance) => expect.closeTo(chance, 12);

test('two supporters add 4 to the higher of 2d6', () => {
  expect(odds('2d6H --support 2 --recovery d6 --temporary 0 --permanent 4')).toEqual({
    damage: { 5: near(1 / 36), 6: near(3 / 36), 7: near(5 / 36), 8: near(7 / 36), 9: near(9 / 36), 10: near(11 / 36) },
    doubles: near(1 / 6),
    crippled: near(35 / 36),
    destroyed: 0,
  });
});

test('a unit on 13 is destroyed when the lower of 2d4 beats its d4 by 2', () => {
  // A 3 (3 in 16) needs a 1 to recover, and a 4 (1 in 16) a 1 or a 2.
  expect(odds('2d4L --recovery d4 --permanent 13')).toMatchObject({ crippled: 1, destroyed: near(5 / 64) });
});

test('agrees with counting every way that three dice can fall', () => {
  const die = fc.constantFrom(4, 6, 8, 10, 12, 20);
  const attack = fc.tuple(die, die, fc.constantFrom('H', 'L', 'A'), die, fc.nat(4), fc.nat(12), fc.nat(16));
  const agrees = ([first, second, keep, recovery, support, temporary, permanent]) => {
    const one = 1 / (first * second * recovery);
    const counted = { damage: {}, doubles: 0, crippled: 0, destroyed: 0 };
    for (let a = 1; a <= first; a++) {
      for (let b = 1; b <= second; b++) {
        for (let r = 1; r <= recovery; r++) {
          const damage = { H: Math.max(a, b), L: Math.min(a, b), A: a + b }[keep] + 2 * support;
          counted.damage[damage] = (counted.damage[damage] ?? 0) + one;
          if (a === b) counted.doubles += one;
          if (permanent + temporary + damage >= 10) counted.crippled += one;
          if (permanent + Math.max(0, temporary + damage - r) >= 15) counted.destroyed += one;
        }
      }
    }
    const roughly = (value) =>
      typeof value === 'number'
        ? expect.closeTo(value, 9)
        : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, roughly(each)]));
    const target = `--recovery d${recovery} --temporary ${temporary} --permanent ${permanent}`;
    expect(odds(`d${first}+d${second}${keep} --support ${support} ${target}`)).toEqual(roughly(counted));
  };
  fc.assert(fc.property(attack, agrees), { seed: 7, numRuns: 200 });
});

test('has a readable form, and help of its own', () => {
  expect(run('2d6a --support 1').out).toMatch(
    /2d6A \+ 2 against[^]* 9 +16\.67%[^]*Average +9\.00[^]*Crippled +41\.67%/,
  );
  expect(run('--help')).toMatchObject({ status: 0, out: expect.stringContaining('--recovery DIE') });
});

test.each([
  ['', /one pair of dice/],
  ['2d7H', /"2d7H" is not two dice/],
  ['2d6H --recovery 2d6', /--recovery takes d4/],
  ['2d6H --support 1.5', /--support takes a whole number/],
  ['2d6H --permanent=-1', /--permanent takes a whole number/],
  ['2d6H --fast', /--fast/],
])('"%s" is misuse', (line, why) => {
  expect(run(line)).toEqual({ status: 2, out: '', errors: expect.stringMatching(why) });
});

test('house rules change the bonus and both thresholds, within their ranges', () => {
  // The lower of 2d4 and 3 is 4 to 7. A 6 (3 in 16) needs a 1 to leave 5, and a 7 (1 in 16) a 1 or a 2.
  const line = '2d4L --recovery d4 --support 1 --support-bonus 3 --crippled-at 6 --destroyed-at 5';
  expect(odds(line)).toMatchObject({ damage: { 4: near(7 / 16) }, crippled: near(4 / 16), destroyed: near(5 / 64) });
  expect(run(line).out).toContain('6 or more at once');
  expect(run('2d6H --destroyed-at 41')).toMatchObject({ status: 2, errors: expect.stringContaining('destroyed-at') });
});
