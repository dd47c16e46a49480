// Turns a format-1 campaign file into today's.
import { z } from 'zod';
import { endingOf, figuresOf } from '#shared/armies/ending';
import { tally } from '#shared/armies/model';
import { SIDES } from '#shared/battle/terms';
import type { Follows } from '#shared/campaign/ledger';
import type { GameSummary } from '#shared/campaign/model';
import type { Fields } from '../../storage/format';

/** Only what is moved is named here. Today's schema checks the rest. */
const armies = z.object({
  names: z.looseObject({}).default({}),
  units: z.array(z.looseObject({})).default([]),
  carriesDamage: z.boolean().default(false),
  ledger: z
    .array(
      z.discriminatedUnion('is', [
        z.looseObject({ is: z.literal('battle'), basis: tally }),
        z.looseObject({ is: z.literal(['repair', 'return']) }),
      ]),
    )
    .default([]),
  countedForks: z.array(z.string()).default([]),
});

function entryOf(old: z.infer<typeof armies>['ledger'][number]): Fields {
  if (old.is !== 'battle') {
    const { unit, damage } = old;
    return {
      differences: [old.is === 'repair' ? { is: 'damage-changed', unit, by: damage } : { is: 'unit-returned', unit }],
    };
  }
  const { game, title, at, basis, lasting, lines, takenBack } = old;
  return {
    differences: [{ is: 'units-served', battle: { game, title, at, outcome: basis.outcome }, lasting, lines }],
    follows: { game, ending: endingOf(basis), takenBack, format1: figuresOf(basis) },
  };
}

export function campaignToFormat2({ party, holder, armies: stored = {}, ...rest }: Fields): Fields {
  const { names, units, carriesDamage, ledger, countedForks } = armies.parse(stored);
  const raised = [
    ...SIDES.map((side) => ({ is: 'army-named', side, name: names[side] ?? '' })),
    { is: 'carrying-set', on: carriesDamage },
    ...units.map((unit) => ({ is: 'unit-recruited', unit: { dismissed: false, ...unit } })),
    ...countedForks.map((game) => ({ is: 'fork-counted', game, counted: true })),
  ];
  const entries = [{ differences: raised }, ...ledger.map(entryOf)].map((entry, order) => ({ order, ...entry }));
  return { ...rest, format1: { party, holder }, ledger: { armies: entries } };
}

/**
 * Whether format 1 had stopped counting a carry-over that would count today: its battle was discarded, or had only
 * come to list its units in another order. The armies have been played with since as they were shown, so it stays so.
 */
export function hadLapsed({ ending, format1: figures }: Follows, { format1, standing }: GameSummary): boolean {
  if (figures === undefined || !format1?.tally || !standing.tally) return false;
  const isReordered = [format1.tally, standing.tally].every(
    (one) => endingOf(one) === ending && figuresOf(one) !== figures,
  );
  return format1.discarded || isReordered;
}
