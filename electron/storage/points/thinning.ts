const DAY_MS = 24 * 60 * 60 * 1000;
const ALWAYS_KEPT = 10;

export const BEFORE_A_RESTORE = 'Before a restore';

interface Dated {
  at: string;
  label: string;
  named: boolean;
  isOnlyCopy?: true;
}

/** Whether it stays until the referee deletes it. */
export const isPermanent = ({ named, label, isOnlyCopy }: Dated): boolean =>
  named || label === BEFORE_A_RESTORE || isOnlyCopy === true;

/** Of the automatic points that share a period, only the newest stays. */
function periodOf(at: string, now: number): string | null {
  const days = (now - Date.parse(at)) / DAY_MS;
  if (days < 2) return null;
  return at.slice(0, days < 60 ? 'YYYY-MM-DD'.length : 'YYYY-MM'.length);
}

/** The points, given newest first, that are old enough to be removed. */
export function thinnedOut<Point extends Dated>(points: readonly Point[], now: number): Point[] {
  const seen = new Set<string>();
  return points
    .filter((point) => !isPermanent(point))
    .filter(({ at }, index) => {
      const period = periodOf(at, now);
      if (period === null) return false;
      const spare = seen.has(period) && index >= ALWAYS_KEPT;
      seen.add(period);
      return spare;
    });
}
