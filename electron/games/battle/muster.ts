import { carriable } from '#shared/armies/terms';
import type { Muster, AvailableUnit, CurrentRecord } from '#shared/armies/views';
import type { Battle } from '#shared/battle/model';
import { forEachSide, isVeteran, SIDES } from '#shared/battle/terms';
import { carryItems } from '../../campaign/armies/carry-over';
import { mustered, serving } from '../../campaign/armies/fit';
import type { Ledger } from '../../campaign/ledger';
import { checkFieldUnit, fieldedAs } from './rules/fielding';

function offerOf(battle: Battle, record: CurrentRecord): AvailableUnit {
  const { side, lost } = record;
  const unit = mustered(record);
  return { unit, lost, barred: lost ? 'Lost' : (checkFieldUnit(battle, { side, ...unit })[0]?.title ?? null) };
}

/** A battle prepared ahead may hold units that have fought, been repaired or become veterans since they were picked. */
function isOutOfDate(battle: Battle, { unit, lost }: AvailableUnit): boolean {
  const fielded = fieldedAs(battle, unit);
  if (!fielded) return false;
  const hasSameDamage = fielded.veteran?.brought === carriable(unit.veteran.brought, battle.options);
  return lost || !hasSameDamage || isVeteran(fielded) !== isVeteran(unit);
}

export function musterFor(ledger: Ledger, battle: Battle): Muster {
  const offers = forEachSide((side) => serving(ledger, side).map((record) => offerOf(battle, record)));
  const waiting = carryItems(ledger).filter(({ status }) => status === 'waiting' || status === 'changed');
  const cautions = [];
  if (ledger.state.carriesDamage && waiting[0]) {
    cautions.push(`“${waiting[0].title}” is still to be carried over, so its damage and losses are not here.`);
  }
  const retired = new Set(ledger.state.units.filter(({ dismissed }) => dismissed).map(({ id }) => id));
  const hasRetired = battle.units.some(({ veteran }) => veteran && retired.has(veteran.id));
  if (hasRetired || SIDES.some((side) => offers[side].some((offer) => isOutOfDate(battle, offer)))) {
    cautions.push('Some units have changed since they were picked. Field their army again to bring it up to date.');
  }
  return { offers, identities: ledger.state.armies, cautions };
}
