// In a crowd, badges and tokens step aside and shrink, so that the bases can still be seen.
import { damageOf } from '#shared/battle/terms';
import type { Figure, Signs } from '#shared/battle/views';
import { boxAround, boxesMeet, boxOver, overlapOf, type Box } from '#shared/geometry/points';
import type { Size } from './camera';
import { baseBox, shoulders, type Viewport } from './figure-layout';
import { covered } from './label-space';

const OTHER_SPOTS: readonly Signs['spot'][] = ['above', 'flanks', 'below'];
/** Shares of the usual size, down to the least that can still be read. */
const SHRINKS = [1, 0.85, 0.72, 0.62];
const LEAST_PIXELS = 13;
/** The most that badges may take of the table, and of other units' bases and badges. */
const MOST_OF_TABLE = 0.1;
const MOST_OF_BASES = 0.03;
/** A spot will do if no more than this share of the badge would lie on something. */
const TOLERATED = 0.04;
/** Room is left for a token whether or not there is one, so that badges do not jump as tokens come and go. */
const TOKEN_WEIGHT = 0.3;

/** The depth of a damage bar, as a share of the badge, and how much of it may lie on other bases. */
const BAR = { depth: 0.35, tolerated: 0.1 };

interface Standing {
  figure: Figure;
  base: Box;
  /** Those whose bases or badges its own signs could reach. */
  near: Standing[];
}

/** Each in turn takes the first spot that will do, or else the clearest. `hidden` is the area of others that the badges still lie on. */
function arrange(viewport: Viewport, all: readonly Standing[], size: number) {
  const chosen = new Map<Figure, { signs: Signs; box: Box }>();
  let hidden = 0;
  for (const { figure, near } of all) {
    const others = near.flatMap((other) => [other.base, chosen.get(other.figure)?.box ?? []].flat());
    const tried = (spot: Signs['spot']) => {
      const signs = { size, spot };
      const { badge, token } = shoulders(viewport, figure.base, figure.at, signs);
      const box = boxAround([badge], size / 2);
      const hides = covered(box, others);
      return { signs, box, hides, cost: hides + TOKEN_WEIGHT * covered(boxAround([token], size / 2), others) };
    };
    let best = tried('shoulders');
    for (const spot of OTHER_SPOTS) {
      // Below is where a damage bar goes.
      if (best.cost <= TOLERATED * size ** 2 || (spot === 'below' && damageOf(figure) > 0)) break;
      const other = tried(spot);
      if (other.cost < best.cost) best = other;
    }
    chosen.set(figure, best);
    hidden += best.hides;
  }
  return { chosen, hidden };
}

function barMeetsOthers({ figure, base, near }: Standing, size: number): boolean {
  if (damageOf(figure) === 0) return false;
  const bar = { ...base, top: base.bottom, bottom: base.bottom + BAR.depth * size };
  return (
    covered(
      bar,
      near.map((other) => other.base),
    ) >
    BAR.tolerated * overlapOf(bar, bar)
  );
}

/** The figures, with `signs` on those whose signs are not of the usual size and at the usual spot. */
export function withSigns(viewport: Viewport, table: Size, figures: Figure[]): Figure[] {
  const { badge, camera } = viewport;
  const all = figures
    .filter(({ status, marker }) => status === 'on-table' && !marker)
    .map((figure): Standing => ({ figure, base: baseBox(viewport, figure.base, figure.at), near: [] }));
  if (badge === 0 || all.length < 2) return figures;
  for (const one of all) {
    const reach = boxOver([one.base], 2 * badge);
    one.near = all.filter((other) => other !== one && boxesMeet(reach, other.base));
  }

  const ofBases = all.reduce((sum, { base }) => sum + overlapOf(base, base), 0);
  // The fallen count too, so that badges keep their size as a battle goes on.
  const roomy = Math.sqrt((MOST_OF_TABLE * table.width * table.height * camera.scale ** 2) / figures.length);
  const sizes = SHRINKS.map((share) => Math.min(badge, Math.max(LEAST_PIXELS, Math.round(badge * share))));
  const least = Math.min(...sizes);
  for (const size of sizes.filter((each) => each <= Math.max(least, roomy))) {
    const { chosen, hidden } = arrange(viewport, all, size);
    if (size > least && hidden > MOST_OF_BASES * ofBases) continue;
    const tucked = new Set(all.filter((one) => barMeetsOthers(one, size)).map(({ figure }) => figure));
    return figures.map((figure) => {
      const signs = chosen.get(figure)?.signs;
      if (signs && tucked.has(figure)) return { ...figure, signs: { ...signs, tucked: true } };
      return !signs || (size === badge && signs.spot === 'shoulders') ? figure : { ...figure, signs };
    });
  }
  return figures;
}
