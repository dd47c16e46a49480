import { createHash } from 'node:crypto';
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Outcome, Unit } from '#shared/battle/model';
import { numbersOf } from '#shared/battle/rule-numbers';
import { unitName, type Side } from '#shared/battle/terms';
import type { Entry } from '#shared/game/record';
import type { Levels } from '#shared/lab/figures';
import { battleRules } from '../games/battle/rules/rules';
import { findUnit } from '../games/battle/rules/units';
import { playOut } from './play-out';
import type { Styles } from './variation';

/** What the lab keeps of one simulated game. */
export interface PlayedGame {
  /** Which of the battles that are being compared. */
  variant: number;
  index: number;
  setUp: number;
  outcome: Outcome;
  turns: number;
  /** It was called a draw at the limit on simulated turns. */
  unfinished: boolean;
  first: Side | null;
  units: (Pick<Unit, 'id' | 'side' | 'number' | 'status' | 'at'> & { name: string; troop: string; dealt: number })[];
}

/** A game's luck depends on the run's seed and its own number, and so not on which worker plays it. */
export const gameSeed = (seed: number, index: number): number =>
  createHash('sha256').update(`${seed}\n${index}`).digest().readUInt32BE(0);

/** Adds what one command did to enemies. A supporter is credited with its bonus, and an effect goes to its unit. */
export function creditDamage(dealt: Map<string, number>, events: readonly BattleEvent[], before: Battle): void {
  const credit = (id: string, amount: number) => dealt.set(id, (dealt.get(id) ?? 0) + amount);
  let source: Unit | undefined;
  for (const event of events) {
    if (event.is === 'attacked') {
      let left = event.damage;
      for (const supporter of event.support) {
        const share = Math.min(left, numbersOf(before).supportBonus);
        credit(supporter, share);
        left -= share;
      }
      credit(event.primary, left);
    } else if (event.is === 'effect-began') source = event.unit === null ? undefined : findUnit(before, event.unit);
    else if (event.is === 'damaged' && source && findUnit(before, event.unit)?.side !== source.side) {
      credit(source.id, event.amount);
    }
  }
}

export function playGame(
  start: Battle,
  levels: Levels,
  seed: number,
  styles: Styles,
  afterStep?: () => void,
): Omit<PlayedGame, 'variant' | 'index' | 'setUp'> {
  const dealt = new Map<string, number>();
  // A hidden unit's number depends on when it is found, so each goes by the one that it began with.
  const numbers = new Map(start.units.map(({ id, number }) => [id, number]));
  let first = start.turn > 0 ? start.side : null;
  const { outcome, turns, battle } = playOut(
    start,
    levels,
    seed,
    ({ events, before }) => {
      first ??= events.find((event) => event.is === 'turn-began')?.side ?? null;
      creditDamage(dealt, events, before);
      for (const event of events) if (event.is === 'unit-added') numbers.set(event.unit.id, event.unit.number);
      afterStep?.();
    },
    styles,
  );
  const units = battle.units
    .filter(({ id }) => ['on-table', 'reserve'].includes(findUnit(start, id)?.status ?? 'on-table'))
    .map((unit) => {
      const { id, side, status, at } = unit;
      const [name, troop] = [unitName(unit), unit.profile.name];
      return { id, side, status, at, number: numbers.get(id) ?? 0, name, troop, dealt: dealt.get(id) ?? 0 };
    });
  return { outcome, turns, unfinished: !battle.result, first, units };
}

/** The same game as `playGame` plays, step by step. */
export function entriesOf(
  start: Battle,
  levels: Levels,
  seed: number,
  styles?: Styles,
): Entry<BattleCommand, BattleEvent>[] {
  const entries: Entry<BattleCommand, BattleEvent>[] = [];
  playOut(
    start,
    levels,
    seed,
    ({ command, answers, events, before }) => {
      const prompted = battleRules.prompt(before)?.do === command.do;
      // Marked as the computer's, or a door that it opened would be logged as the referee's doing.
      const by = command.do === 'set-door' && { computer: { seat: before.side, why: '' } };
      entries.push({ command, answers, events: [...events], waived: [], prompted, ...by });
    },
    styles,
  );
  return entries;
}
