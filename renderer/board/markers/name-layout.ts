import { clamp } from '#shared/clamp';
import type { Point } from '#shared/geometry/points';

/** The left and right limits of a name plate. */
export type Span = readonly [number, number];

/** In ems. */
const WIDEST = 13;
const NARROWEST = 3.5;
const TALLEST = 2.3;

const graphemes = new Intl.Segmenter();
const graphemesOf = (text: string): string[] => [...graphemes.segment(text)].map(({ segment }) => segment);

/** The room for the name at `place`, in pixels: half-way to a neighbour, and no further than the edge of the view. */
export function spanAt(place: Point, places: readonly Point[], em: number, viewWidth: number): Span {
  const [x, y] = place;
  const inView = x >= 0 && x <= viewWidth;
  const beside = places.filter((other) => other !== place && Math.abs(other[1] - y) < TALLEST * em);
  const reach = (way: number, toEdge: number): number => {
    const gaps = beside.map((other) => way * (other[0] - x)).filter((gap) => gap >= 0);
    const clear = Math.min(...gaps.map((gap) => gap / 2 - em / 16), inView ? toEdge : Infinity);
    return clamp(clear, (NARROWEST * em) / 2, (WIDEST * em) / 2);
  };
  return [x - reach(-1, x), x + reach(1, viewWidth - x)];
}

/** How many of the parts, from the first, fit together. */
function fitting(parts: readonly string[], fits: (count: number) => boolean): number {
  let count = 0;
  while (count < parts.length && fits(count + 1)) count++;
  return count;
}

function shortened(text: string, fits: (line: string) => boolean): string {
  if (fits(text)) return text;
  const letters = graphemesOf(text);
  const cutAt = (count: number): string => `${letters.slice(0, count).join('').trimEnd()}…`;
  return cutAt(fitting(letters, (count) => fits(cutAt(count))));
}

/** A name on one line, or on two broken between words. What still does not fit ends in an ellipsis. */
export function linesOf(name: string, fits: (line: string) => boolean): string[] {
  const words = name.trim().split(/\s+/);
  const first = Math.max(
    1,
    fitting(words, (count) => fits(words.slice(0, count).join(' '))),
  );
  return [words.slice(0, first), words.slice(first)]
    .filter((line) => line.length > 0)
    .map((line) => shortened(line.join(' '), fits));
}
