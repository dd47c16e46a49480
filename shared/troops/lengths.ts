import type { Base } from '../geometry/bases';
import { fail, ok, type Result } from '../result';

export const CM_PER_INCH = 2.54;

const LONGEST = 10_000;

/** Bases are sold in millimetres, and hardly any is this many centimetres across. */
export const LEAST_MILLIMETRES = 20;

const UNITS: [names: string, centimetres: number][] = [
  ['cms?|centimet(?:re|er)s?', 1],
  ['mm|millimet(?:re|er)s?', 0.1],
  [`ins?|inch|inches|zoll|["”“]|''|’’|′′`, CM_PER_INCH],
  [`ft|feet|foot|(?<=\\d ?)['’′]`, 30.48],
  // Only after a figure, since "M" in a heading stands for Move.
  ['(?<=\\d ?)(?:m|met(?:re|er)s?)', 100],
];

const UNIT_PATTERNS = UNITS.map(
  ([names, unit]) => [new RegExp(`(?<![a-z])(?:${names})\\.?[)\\]]?$`, 'i'), unit] as const,
);

/** How many centimetres the unit at the end of a cell or heading stands for, and what comes before it. */
export function splitUnit(text: string): { rest: string; unit?: number } {
  for (const [pattern, unit] of UNIT_PATTERNS) {
    const found = pattern.exec(text);
    if (found) return { rest: text.slice(0, found.index).trim(), unit };
  }
  return { rest: text };
}

/** "4 1/2" or "3/4". Only a fraction that is on a ruler counts: "4/8" may be a walk and a run. */
function fractionIn(text: string): number | undefined {
  const [, whole, above, below] = /^(?:(\d+)[ -])?([13579]|1[135]) ?[/⁄] ?(2|3|4|8|16)$/.exec(text) ?? [];
  const part = Number(above) / Number(below);
  return part < 1 && (whole !== undefined || Number(below) <= 4) ? Number(whole ?? 0) + part : undefined;
}

function readNumber(text: string): Result<number> {
  if (/^[1-9][.,]\d{3}$/.test(text)) {
    return fail(`could be ${text.replace(/\D/, '')} or a fraction. Write it with more or fewer decimals, or none`);
  }
  const isDecimal = /^\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text);
  const value = isDecimal ? Number(text.replace(',', '.')) : fractionIn(text);
  return value === undefined ? fail('is not a length, such as 12.5 or 12,5 cm') : ok(value);
}

/** In centimetres. `usual` is the unit of a figure that names none. */
export function readLength(text: string, usual = 1): Result<number> {
  // 1' 6" is 12 inches and 6 more.
  const [, feet = 0, inches] = /^(\d+) ?(?:['’′]|ft\.?|feet|foot) ?(\d.*)$/.exec(text) ?? [];
  const { rest, unit = inches ? CM_PER_INCH : usual } = splitUnit(inches ?? text);
  const number = readNumber(rest);
  if (!number.ok) return number;
  const centimetres = Number((Number(feet) * 30.48 + number.value * unit).toFixed(6));
  return centimetres <= LONGEST ? ok(centimetres) : fail('is longer than any table');
}

/** As a length, but a dash is a troop that does not move. */
export const readMove = (text: string, usual?: number): Result<number> =>
  /^([-–—−]+|none|immobile|static|stationary)$/.test(text) ? ok(0) : readLength(text, usual);

const ROUND = /(?<![a-z])(?:round|rnd|rd|circle|circular|diameter|diam|dia)\b\.?|[ø⌀]/;
const SQUARE = /(?<![a-z])(?:square|sq)\b\.?/;

function sidesOf(text: string): string[] {
  const figures = text.replace(new RegExp(`${ROUND.source}|${SQUARE.source}|[()]`, 'g'), '');
  const sides = figures.split(/[x×✕*]|by/).map((side) => side.trim());
  return sides.length === 1 && SQUARE.test(text) ? [...sides, ...sides] : sides;
}

/**
 * As the case format writes it, in centimetres: "4x2", or "3" for a round one. With no unit in the text or in `usual`,
 * a base with a side of 20 or more is in millimetres, and a smaller one in the unit `small`.
 */
export function readBase(text: string, usual?: number, small = 1): Result<string> {
  const sides = sidesOf(text);
  const measure = (unit: number): number[] =>
    sides.map((side) => readLength(side, unit)).map((size) => (size.ok ? size.value : 0));
  const stated = sides.map((side) => splitUnit(side).unit).findLast(Boolean) ?? usual;
  const sizes = measure(stated ?? (measure(1).some((size) => size >= LEAST_MILLIMETRES) ? 0.1 : small));
  if (sizes.includes(0) || sizes.length > (ROUND.test(text) ? 1 : 2)) {
    return fail('is not a base, such as 4x2, or 3 for a round one');
  }
  return ok(sizes.join('x'));
}

/** A fourth decimal keeps 3.175 from being refused as ambiguous. */
export const writeLength = (centimetres: number): string => String(centimetres).replace(/^[1-9]\.\d{3}$/, '$&0');

/** A large base states its unit, so that it is not read back as millimetres. */
export function writeBase(base: Base): string {
  const sides = 'diameter' in base ? [base.diameter] : [base.width, base.depth];
  return sides.map(writeLength).join('x') + (Math.max(...sides) >= LEAST_MILLIMETRES ? ' cm' : '');
}
