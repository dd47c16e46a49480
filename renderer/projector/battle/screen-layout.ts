import { clamp } from '#shared/clamp';
import type { Extent } from '#shared/tv/true-scale';

// Lengths are in rems.
const COLUMN = { least: 11.4, usual: 12.5, most: 19 };
/** A screen of this shape, or a wider one, gives a column its usual width beside any table. */
const WIDESCREEN = 1.7;
const BAND = { least: 12.6, most: 17 };
/** Two bands side by side need this much width, and are deeper until they have the larger. */
const PAIR = { narrowest: 44, roomy: 58, deeper: 15 };
const HEADLINE = 2.9;
/** Columns are the easiest to read, so another shape must make the table this much larger. */
const WORTH_IT = 1.08;

export interface ScreenLayout {
  /** The forces are columns beside the table, bands side by side below it, or a band above it and one below. */
  shape: 'beside' | 'below' | 'around';
  /** The width of a column, or the depth of a band. */
  force: number;
  /** The height of the headline's own strip. With none to spare, it lies over the table's edge. */
  strip: number;
}

/** The arrangement that gives the table the most room. */
export function screenLayout({ width, height }: Extent, table: Extent): ScreenLayout {
  const scaleIn = (across: number, down: number): number => Math.min(across / table.width, down / table.height);
  const depth = width < PAIR.roomy ? PAIR.deeper : BAND.least;
  const beside = scaleIn(width - 2 * COLUMN.least, height);
  const below = width < PAIR.narrowest ? 0 : scaleIn(width, height - depth);
  const around = scaleIn(width, height - 2 * BAND.least);

  if (beside * WORTH_IT >= Math.max(below, around)) {
    const least = width >= PAIR.roomy && width >= WIDESCREEN * height ? COLUMN.usual : COLUMN.least;
    const scale = scaleIn(width - 2 * least, height);
    const force = clamp((width - scale * table.width) / 2, least, COLUMN.most);
    const strip = height - scale * table.height >= HEADLINE ? HEADLINE : 0;
    return { shape: 'beside', force, strip };
  }
  const [shape, scale, bands, least] =
    below > around ? (['below', below, 1, depth] as const) : (['around', around, 2, BAND.least] as const);
  const left = height - scale * table.height;
  const strip = left - bands * least >= HEADLINE ? HEADLINE : 0;
  const force = clamp((left - strip) / bands, least, BAND.most);
  return { shape, force, strip };
}
