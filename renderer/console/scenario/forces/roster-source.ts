import type { Profile } from '#shared/battle/model';
import type { RosterOffer } from '#shared/api/scenarios';

/** The same text for equal values, in whatever order their fields were written. */
const canonical = (profiles: Profile[]): string =>
  JSON.stringify(profiles, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  );

/** The roster that a scenario's copy most likely came from: an equal one, or else the one with most names in common. */
export function sourceOf(copy: Profile[], rosters: RosterOffer[]): { offer: RosterOffer; same: boolean } | null {
  const written = canonical(copy);
  const equal = rosters.find(({ profiles }) => canonical(profiles) === written);
  if (equal) return { offer: equal, same: true };
  const names = new Set(copy.map(({ name }) => name));
  const inCommon = ({ profiles }: RosterOffer): number => profiles.filter(({ name }) => names.has(name)).length;
  // The starter roster never changes, so of two that are as alike it is the less likely.
  const [nearest] = rosters.toSorted((a, b) => inCommon(b) - inCommon(a) || Number(!a.id) - Number(!b.id));
  return nearest && inCommon(nearest) > 0 ? { offer: nearest, same: false } : null;
}
