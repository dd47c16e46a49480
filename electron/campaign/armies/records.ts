import type { CarryOver } from '#shared/armies/model';
import { carriable } from '#shared/armies/terms';
import type { UnitRecord } from '#shared/armies/views';
import { countedEntries, type Ledger } from './ledger';

function serve(record: UnitRecord, entry: CarryOver, { kills, destroyed, damage }: CarryOver['lines'][number]): void {
  const { game, title, at, basis, lasting } = entry;
  record.battles.push({ game, title, at, outcome: basis.outcome, kills, destroyed, damage });
  record.kills += kills;
  record.damage = carriable(record.damage + damage);
  if (destroyed) record.timesLost++;
  if (destroyed && lasting) record.lost = true;
}

/** Every unit as the ledger leaves it: now, or just before a game's entry. */
export function recordsOf(ledger: Ledger, before?: string): UnitRecord[] {
  const records = new Map<string, UnitRecord>(
    ledger.armies.units.map((unit) => [
      unit.id,
      { ...unit, damage: 0, lost: false, kills: 0, timesLost: 0, battles: [] },
    ]),
  );
  for (const entry of countedEntries(ledger, before)) {
    if (entry.is === 'battle') {
      // The battle may have been renamed since, and was perhaps carried over long after it was played.
      const game = ledger.games.get(entry.game);
      const told = game ? { ...entry, title: game.title, at: game.playedAt } : entry;
      for (const line of entry.lines) {
        const record = records.get(line.unit);
        if (record) serve(record, told, line);
      }
      continue;
    }
    const record = records.get(entry.unit);
    if (record && entry.is === 'repair') record.damage = carriable(record.damage + entry.damage);
    if (record?.lost && entry.is === 'return') Object.assign(record, { lost: false, damage: 0 });
  }
  return [...records.values()];
}

/** The units as they would take the field. While the option is off, damage and losses wait in the ledger. */
export const currentRecords = (ledger: Ledger): UnitRecord[] =>
  recordsOf(ledger).map((record) => (ledger.armies.carriesDamage ? record : { ...record, damage: 0, lost: false }));
