import { createHash } from 'node:crypto';
import type { StandingUnit } from '#shared/armies/model';
import type { Difference } from '#shared/campaign/ledger';
import { withRoomForSuffix } from '#shared/names';

const NUMERALS = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];
const NUMBERED = new RegExp(` (${NUMERALS.join('|')}|\\d\\d+)$`);

/** "Nellie II", then "Nellie III": the first that no unit has. One that goes by its troop's name passes that on. */
export function successorName({ name, profile }: StandingUnit, units: readonly StandingUnit[]): string {
  if (name === profile.name) return name;
  const stem = withRoomForSuffix(name.replace(NUMBERED, ''));
  const taken = new Set(units.map((unit) => unit.name));
  const last = NUMERALS.indexOf(NUMBERED.exec(name)?.[1] ?? '');
  for (let index = last + 1; ; index++) {
    const candidate = `${stem} ${NUMERALS[index] ?? index + 2}`;
    if (!taken.has(candidate)) return candidate;
  }
}

/** The same each time that a battle is reviewed, so that later battles which fielded the replacement still find it. */
export const successorId = (game: string, unit: string): string =>
  createHash('sha256').update(`${game} ${unit}`).digest('hex').slice(0, 32);

/** The lost unit retires with its record, and a fresh one of its troop joins, with no kills. */
export const replacing = (lost: StandingUnit, { id, name }: Pick<StandingUnit, 'id' | 'name'>): Difference[] => [
  { is: 'unit-edited', unit: lost.id, changes: { dismissed: true } },
  { is: 'unit-recruited', unit: { id, side: lost.side, name, profile: lost.profile, dismissed: false } },
];

/** Whether `replacing` made these. No other entry both edits one unit and recruits another. */
export const isReplacing = (differences: readonly Difference[]): boolean =>
  differences[0]?.is === 'unit-edited' && differences[1]?.is === 'unit-recruited';
