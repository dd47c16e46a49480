import { factionOf } from '#shared/battle/factions';
import { unitName } from '#shared/battle/terms';
import type { LogLine } from '#shared/game/views';
import { shownUnit } from '#shared/shown-lengths';
import { isolate, list } from '#shared/words';
import { keptPerMoment } from '../../../engine/secrets';
import { isRefereeCommand } from '../rules/rules';
import { whoMayOrder } from '../seats';
import { eventsOf, type BattleMoment } from './history';
import { recount } from './sentences';

function textOf({ entry: { command, events }, before, after, veiled }: BattleMoment): string {
  if (command.do === 'take-ready-force') return `${factionOf(before, command.side).name} took the table’s own army.`;
  if (command.do === 'field-army') {
    const names = eventsOf(events, 'unit-added').map(({ unit }) =>
      unit.permanent > 0 ? `${isolate(unitName(unit))} (${unit.permanent} damage)` : isolate(unitName(unit)),
    );
    return `${factionOf(after, command.side).name} fielded ${list(names)}.`;
  }
  const told = recount(before, events);
  if (veiled && command.do === 'pass') return `${factionOf(before, before.side).name} acted. ${told}`.trim();
  if (command.do === 'set-turn')
    return `Play went to ${factionOf(before, command.side).whose} ${command.phase} phase. ${told}`.trim();
  const quiet = command.do === 'draw' && !veiled && eventsOf(events, 'effect-began').length === 0;
  return quiet ? `${told} No event${before.belief ? ' in sight' : ''}.` : told;
}

/** None of these overrules anything. */
const NOTING = [
  'set-pin',
  'remove-pin',
  'set-notes',
  'set-identity',
  'set-roster',
  'resolve-rule',
  'throw-dice',
  'bring-on',
];
const ROUTINE = [...NOTING, 'name-player', 'set-holder', 'set-cover'];

/** What a side may do by itself in its action phase, such as opening an unlocked door, is its own whoever enters it. */
const isSidesOwn = ({ entry, before }: BattleMoment): boolean =>
  before.phase === 'action' && whoMayOrder(before, entry.command).includes(before.side);

function lineOf(moment: BattleMoment): Omit<LogLine, 'step'> | null {
  const { entry, before } = moment;
  const text = textOf(moment);
  const settingUp = before.phase === 'set-up' && entry.command.do !== 'set-unit';
  const override =
    isRefereeCommand(entry.command) &&
    !entry.computer &&
    !settingUp &&
    !ROUTINE.includes(entry.command.do) &&
    !isSidesOwn(moment);
  return text
    ? {
        turn: before.turn,
        by: override || before.turn === 0 || NOTING.includes(entry.command.do) ? 'referee' : before.side,
        text,
        override,
      }
    : null;
}

/** Every step sends a page of the log, of which only the last line is new. */
const kept = keptPerMoment<Omit<LogLine, 'step'> | null>();

export const logLine = (moment: BattleMoment): Omit<LogLine, 'step'> | null =>
  kept(moment, shownUnit(), () => lineOf(moment));
