const Z_95 = 1.959964;

export interface Share {
  share: number;
  low: number;
  high: number;
}

/** A share with its 95% Wilson score interval, which stays honest near 0 and 1 and for few games. */
export function shareOf(hits: number, total: number): Share {
  if (total === 0) return { share: 0, low: 0, high: 1 };
  const share = hits / total;
  const pull = Z_95 ** 2 / total;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((share * (1 - share)) / total + pull / (4 * total))) / (1 + pull);
  return { share, low: hits === 0 ? 0 : centre - half, high: hits === total ? 1 : centre + half };
}

/** The value that `part` of the samples reach no further than, where `counts[n]` samples have the value n. */
export function quantileOf(counts: readonly number[], part: number): number {
  const place = (counts.reduce((sum, n) => sum + n, 0) - 1) * part;
  const valueAt = (rank: number): number => {
    let seen = 0;
    return Math.max(
      0,
      counts.findIndex((n) => (seen += n) > rank),
    );
  };
  const [below, above] = [valueAt(Math.floor(place)), valueAt(Math.ceil(place))];
  return below + (above - below) * (place - Math.floor(place));
}
