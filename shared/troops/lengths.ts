import type { Base } from '../geometry/bases';
import { fail, ok, type Result } from '../result';

const LONGEST = 10_000;

const UNITS: [names: string, centimetres: number][] = [
  ['cms?|centimet(?:re|er)s?', 1],
  ['mm|millimet(?:re|er)s?', 0.1],
  [`in|inch|inches|["”]|''|′′`, 2.54],
];

/** How many centimetres the unit at the end of a cell or heading stands for, and what comes before it. */
export function splitUnit(text: string): { rest: string; unit?: number } {
  for (const [names, unit] of UNITS) {
    const found = new RegExp(`(?<![a-z])(?:${names})[.)\\]]?$`, 'i').exec(text);
    if (found) return { rest: text.slice(0, found.index).trim(), unit };
  }
  return { rest: text };
}

/** In centimetres. `usual` is the unit of a figure that names none. */
export function readLength(text: string, usual: number): Result<number> {
  const { rest, unit = usual } = splitUnit(text);
  if (/^[1-9][.,]\d{3}$/.test(rest)) {
    return fail(`could be ${rest.replace(/\D/, '')} or a fraction. Write it with more or fewer decimals, or none`);
  }
  if (!/^\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(rest)) return fail('is not a length, such as 12.5 or 12,5 cm');
  const centimetres = Number((Number(rest.replace(',', '.')) * unit).toFixed(6));
  return centimetres <= LONGEST ? ok(centimetres) : fail('is longer than any table');
}

/** As the case format writes it: "4x2", or "3" for a round one. */
export function readBase(text: string, usual: number): Result<string> {
  const round = /\b(?:round|circle|circular|diameter|diam|dia)\b\.?|[ø⌀]/g;
  const sides = text
    .replace(round, '')
    .replace(/[()]/g, '')
    .split(/[x×✕*]|by/);
  const unit = splitUnit(sides.at(-1)?.trim() ?? '').unit ?? usual;
  const sizes = sides.map((side) => readLength(side.trim(), unit)).map((size) => (size.ok ? size.value : 0));
  if (sizes.includes(0) || sizes.length > (round.test(text) ? 1 : 2)) {
    return fail('is not a base, such as 4x2, or 3 for a round one');
  }
  return ok(sizes.join('x'));
}

/** A fourth decimal keeps 3.175 from being refused as ambiguous. */
export const writeLength = (centimetres: number): string => String(centimetres).replace(/^[1-9]\.\d{3}$/, '$&0');

export const writeBase = (base: Base): string =>
  ('diameter' in base ? [base.diameter] : [base.width, base.depth]).map(writeLength).join('x');
