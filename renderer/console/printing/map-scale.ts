import type { Table } from '#shared/battle/model';
import { MARGIN_MM, PAPER_SIZES, type Paper } from '#shared/paper';
import { LENGTH_UNITS } from '#shared/lengths';
import { shownUnit } from '#shared/shown-lengths';

/** The room round the map for its grid references, in millimetres. */
export const BORDER_MM = 6;

/** The share of a page's height that the map may take, which leaves room for how to win. */
const HEIGHT_SHARE = 0.62;

/** A page that overflowed would be shrunk to fit, and its scale would be false. */
const SPARE_MM = 1;

const RATIOS = [1, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50];
/** In the unit that is shown. */
const STEPS = [1, 2, 5, 10, 20, 50];
const LEAST_STEP_MM = 15;

export interface MapScale {
  /** 4 is 1:4. */
  ratio: number;
  /** Millimetres of paper to a centimetre of table. */
  mm: number;
  /** Centimetres to a block of the scale bar. */
  step: number;
}

/** The largest round scale at which the table fits. */
export function mapScale({ width, height }: Pick<Table, 'width' | 'height'>, paper: Paper): MapScale {
  const page = PAPER_SIZES[paper];
  const across = page.width - 2 * (MARGIN_MM + BORDER_MM) - SPARE_MM;
  const down = (page.height - 2 * MARGIN_MM) * HEIGHT_SHARE;
  const least = 10 * Math.max(width / across, height / down);
  const ratio = RATIOS.find((each) => each >= least) ?? Math.ceil(least / 10) * 10;
  const mm = 10 / ratio;
  const unit = LENGTH_UNITS[shownUnit()].cm;
  const step = STEPS.find((each) => each * unit * mm >= LEAST_STEP_MM) ?? 100 * Math.ceil(ratio / 60);
  return { ratio, mm, step: step * unit };
}
