import type { Tally } from './model';

/** The outcome and each unit's figures. Names are left out, so that rewording one never cancels a carry-over. */
export const figuresOf = ({ outcome, service }: Tally): string =>
  JSON.stringify([
    outcome,
    ...service.map(({ unit, brought, permanent, destroyed, victims }) => [
      unit,
      brought,
      permanent,
      destroyed,
      victims.length,
    ]),
  ]);

/** The same in whatever order the battle lists its units, which revealing one changes. */
export const endingOf = (tally: Tally): string =>
  figuresOf({ ...tally, service: tally.service.toSorted((a, b) => (a.unit < b.unit ? -1 : 1)) });
