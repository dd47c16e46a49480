import { carriable } from '#shared/armies/terms';
import type { Muster, AvailableUnit, UnitRecord } from '#shared/armies/views';
import type { Battle, Mustered } from '#shared/battle/model';
import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { carryItems } from '../../campaign/armies/carry-over';
import { currentRecords } from '../../campaign/armies/records';
import type { Ledger } from '../../campaign/ledger';
import { checkFieldUnit, fieldedAs } from './rules/fielding';

const mustered = ({ id, name, damage, profile }: UnitRecord): Mustered => ({
  veteran: { id, name, brought: damage },
  profile,
});

const serving = (ledger: Ledger, side: Side): UnitRecord[] =>
  currentRecords(ledger).filter((unit) => unit.side === side && !unit.dismissed);

export const fitToField = (ledger: Ledger, side: Side): Mustered[] =>
  serving(ledger, side)
    .filter(({ lost }) => !lost)
    .map(mustered);

function offerOf(battle: Battle, record: UnitRecord): AvailableUnit {
  const { side, lost } = record;
  const unit = mustered(record);
  return { unit, lost, barred: lost ? 'Lost' : (checkFieldUnit(battle, { side, ...unit })[0]?.title ?? null) };
}

/** A battle prepared ahead may hold units that have fought, or been repaired, since they were picked. */
function isOutOfDate(battle: Battle, { unit, lost }: AvailableUnit): boolean {
  const fielded = fieldedAs(battle, unit)?.veteran;
  return fielded !== undefined && (lost || fielded.brought !== carriable(unit.veteran.brought, battle.options));
}

export function musterFor(ledger: Ledger, battle: Battle): Muster {
  const offers = forEachSide((side) => serving(ledger, side).map((record) => offerOf(battle, record)));
  const waiting = carryItems(ledger).filter(({ status }) => status === 'waiting' || status === 'changed');
  const cautions = [];
  if (ledger.state.carriesDamage && waiting[0]) {
    cautions.push(`“${waiting[0].title}” is still to be carried over, so its damage and losses are not here.`);
  }
  if (SIDES.some((side) => offers[side].some((offer) => isOutOfDate(battle, offer)))) {
    cautions.push('Some units have changed since they were picked. Field their army again to bring it up to date.');
  }
  return { offers, identities: ledger.state.armies, cautions };
}
