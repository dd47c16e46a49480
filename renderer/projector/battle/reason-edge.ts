import type { Figure } from '#shared/battle/views';

/** The share of the table's height, at either edge, in which the line may cover a unit. */
const COVERED = 0.12;
/** At the top it stands under the grid's letters, and a badge rises above its unit. */
const COVERED_TOP = 0.19;
/** At the foot it covers less, if no letters of the grid are there for it to stand above. */
const COVERED_FLUSH = 0.09;

/** Whether the headline goes at the foot of the table: where it covers least, and away from the units that it names. */
export function goesLow(
  standing: Pick<Figure, 'id' | 'at'>[],
  involved: string[],
  height: number,
  flush = false,
): boolean {
  const downs = standing.map(({ at }) => at[1] / height);
  const atTop = downs.filter((down) => down < COVERED_TOP).length;
  const atFoot = downs.filter((down) => down > 1 - (flush ? COVERED_FLUSH : COVERED)).length;
  const spoken = standing.filter(({ id }) => involved.includes(id)).map(({ at }) => at[1] / height);
  const [above, below] = [Math.min(1, ...spoken), 1 - Math.max(0, ...spoken)];
  return Math.min(above, below) < COVERED || atTop === atFoot ? above <= below : atFoot < atTop;
}
