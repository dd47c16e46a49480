import { carriable } from '#shared/armies/terms';
import { fightingProfile } from '#shared/armies/veterans';
import type { Muster, AvailableUnit, CurrentRecord } from '#shared/armies/views';
import type { Battle, Mustered } from '#shared/battle/model';
import { forEachSide, isVeteran, SIDES, type Side } from '#shared/battle/terms';
import { carryItems } from '../../campaign/armies/carry-over';
import { currentRecords } from '../../campaign/armies/records';
import type { Ledger } from '../../campaign/ledger';
import { checkFieldUnit, fieldedAs } from './rules/fielding';

/** A veteran's larger die is in its profile, so the rules, the odds and the computer need know no more. */
const mustered = (record: CurrentRecord): Mustered => ({
  veteran: { id: record.id, name: record.name, brought: record.damage, ...(record.veteran && { promoted: true }) },
  profile: fightingProfile(record),
});

const serving = (ledger: Ledger, side: Side): CurrentRecord[] =>
  currentRecords(ledger).filter((unit) => unit.side === side && !unit.dismissed);

export const fitToField = (ledger: Ledger, side: Side): Mustered[] =>
  serving(ledger, side)
    .filter(({ lost }) => !lost)
    .map(mustered);

export const lostTroops = (ledger: Ledger, side: Side): string[] =>
  serving(ledger, side).flatMap(({ lost, profile }) => (lost ? [profile.name] : []));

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
