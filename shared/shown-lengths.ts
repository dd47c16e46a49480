// Lengths in the unit that the referee has chosen. The command line and the workers never choose, and have centimetres.
import type { Base } from './geometry/bases';
import { inUnits, formatLength, type LengthUnit } from './lengths';

let wantsInches = (): boolean | undefined => false;

/** Each process says once where the choice is kept. In a window it is reactive, and so is all that is worded here. */
export function followInches(source: () => boolean | undefined): void {
  wantsInches = source;
}

/** Whatever keeps worded lengths must keep them by this. */
export const shownUnit = (): LengthUnit => (wantsInches() ? 'in' : 'cm');

export const shownFigure = (length: number, decimals = 1): number => inUnits(shownUnit(), length, decimals);

export const shownLength = (length: number, decimals = 1): string => formatLength(shownUnit(), length, decimals);

/** "60 × 45 cm". */
export const shownSize = (width: number, depth: number, decimals = 1): string =>
  `${shownFigure(width, decimals)} × ${shownLength(depth, decimals)}`;

export const shownBase = (base: Base): string =>
  'diameter' in base ? `${shownLength(base.diameter, 2)} round` : shownSize(base.width, base.depth, 2);
