import type { Tally } from '#shared/armies/model';
import type { Battle } from '#shared/battle/model';
import { forEachSide, unitName } from '#shared/battle/terms';

/** What the battle means for the campaign. A kill goes to the primary of the last attack on an enemy that is destroyed. */
export function tallyOf({ units, result }: Battle): Tally {
  const wrecks = units.filter(({ status }) => status === 'destroyed');
  return {
    outcome: result?.outcome ?? null,
    losses: forEachSide((side) => wrecks.filter((wreck) => wreck.side === side).length),
    service: units.flatMap(({ id, side, veteran, permanent, status }) => {
      if (!veteran) return [];
      const victims = wrecks.filter((wreck) => wreck.attackedBy === id && wreck.side !== side).map(unitName);
      return { unit: veteran.id, brought: veteran.brought, permanent, destroyed: status === 'destroyed', victims };
    }),
  };
}
