// Inches are only a way to show and type lengths. Every length that goes in or comes out here is in centimetres.
import type { Result } from './result';
import { CM_PER_INCH, readLength } from './troops/lengths';
import { asNotation } from './troops/text';

export const LENGTH_UNITS = {
  cm: { name: 'centimetres', cm: 1, snap: 0.5 },
  in: { name: 'inches', cm: CM_PER_INCH, snap: 0.635 },
} as const;

export type LengthUnit = keyof typeof LENGTH_UNITS;

/** The figure for a length, with no trailing zeros. */
export const inUnits = (unit: LengthUnit, length: number, decimals = 1): number =>
  Number((length / LENGTH_UNITS[unit].cm).toFixed(decimals));

export const lengthFrom = (unit: LengthUnit, figure: number): number =>
  Number((figure * LENGTH_UNITS[unit].cm).toFixed(6));

/** "12.5 cm", "4.9 in". A length that shows in centimetres never rounds to no inches. */
export function formatLength(unit: LengthUnit, length: number, decimals = 1): string {
  const isLost = inUnits(unit, length, decimals) === 0 && inUnits('cm', length, decimals) !== 0;
  return `${inUnits(unit, length, decimals + Number(isLost))} ${unit}`;
}

/**
 * What was typed, which may name a unit of its own or be a fraction: "6", "15 cm", "4 1/2". An error is worded to
 * follow the text: "is longer than any table".
 */
export function parseLength(unit: LengthUnit, typed: string): Result<number> {
  // In a spreadsheet 4.125 might be thousands, and is refused. In a field it is four and an eighth.
  return readLength(asNotation(typed).replace(/^\d[.,]\d{3}$/, '$&0'), LENGTH_UNITS[unit].cm);
}
