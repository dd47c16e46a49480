// The standing units, as a game is handed them.
import { fightingProfile } from '#shared/armies/veterans';
import type { CurrentRecord } from '#shared/armies/views';
import type { Mustered } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import type { Ledger } from '../ledger';
import { currentRecords } from './records';

/** A veteran's larger die is in its profile, so the rules, the odds and the computer need know no more. */
export const mustered = (record: CurrentRecord): Mustered => ({
  veteran: { id: record.id, name: record.name, brought: record.damage, ...(record.veteran && { promoted: true }) },
  profile: fightingProfile(record),
});

export const serving = (ledger: Ledger, side: Side): CurrentRecord[] =>
  currentRecords(ledger).filter((unit) => unit.side === side && !unit.dismissed);

export const fitToField = (ledger: Ledger, side: Side): Mustered[] =>
  serving(ledger, side)
    .filter(({ lost }) => !lost)
    .map(mustered);

export const lostTroops = (ledger: Ledger, side: Side): string[] =>
  serving(ledger, side).flatMap(({ lost, profile }) => (lost ? [profile.name] : []));
