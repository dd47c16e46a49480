import { VETERAN_KILLS } from '#shared/armies/veterans';
import type { CurrentRecord, Service } from '#shared/armies/views';
import type { Ledger } from '../ledger';

/** The units as they would take the field. While the option is off, damage and losses wait in the ledger. */
export function currentRecords({ state, games }: Ledger): CurrentRecord[] {
  // A battle may have been renamed since, and was perhaps carried over long after it was played.
  const asToday = (service: Service): Service => {
    const game = games.get(service.game);
    return game ? { ...service, title: game.title, at: game.playedAt } : service;
  };
  return state.units.map((unit) => ({
    ...unit,
    battles: unit.battles.map(asToday),
    ...(state.hasVeterans && unit.kills >= VETERAN_KILLS && { veteran: true }),
    ...(!state.carriesDamage && { damage: 0, lost: false }),
  }));
}
