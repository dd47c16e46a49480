// Takes the steps of a battle's set-up again, from another start.
import type { BattleCommand } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { Game, newRecord } from '../../../engine/game';
import { isAutomatic } from '../../../engine/timeline';
import { battleRules } from '../rules/rules';
import { eventsOf, isAction, type BattleGame, type BattleMoment } from '../views/history';

const isPlay = (moment: BattleMoment): boolean =>
  isAction(moment) || moment.entry.events.some(({ is }) => is === 'card-drawn' || is === 'flag-set');

export const hasBegun = ({ timeline }: BattleGame): boolean => [...timeline.back()].some(isPlay);

/** Ids go by numbers, which shift when a unit is left out. This finds each unit's id in the new battle. */
class Twins {
  readonly #ids = new Map<string, string | undefined>();

  /** Ready units of one troop are told apart by their places. */
  pair(olds: readonly Unit[], news: readonly Unit[], areReady: boolean): void {
    const keyOf = ({ side, profile, veteran, at, group, role }: Unit): string =>
      JSON.stringify([side, veteran?.id ?? profile.name, group, role, areReady && at]);
    const spare = [...news];
    for (const old of olds) {
      const place = spare.findIndex((unit) => keyOf(unit) === keyOf(old));
      this.#ids.set(old.id, place < 0 ? undefined : spare.splice(place, 1)[0]?.id);
    }
  }

  /** Null if its units are gone. */
  translate(command: BattleCommand): BattleCommand | null {
    if (command.do === 'bring-on') {
      const units = command.units.flatMap((id) => this.#ids.get(id) ?? []);
      return units.length > 0 ? { ...command, units } : null;
    }
    if (!('unit' in command)) return command;
    const unit = this.#ids.get(command.unit);
    return unit === undefined ? null : { ...command, unit };
  }
}

const addedIn = (moments: readonly BattleMoment[]): Unit[] =>
  moments.flatMap(({ entry }) => eventsOf(entry.events, 'unit-added').map(({ unit }) => unit));

/** An edit to a rule must not bring back one that the new start lacks. */
const revivesRule = (command: BattleCommand, was: Battle, now: Battle): boolean => {
  const has = ({ specialRules = [] }: Battle) =>
    command.do === 'set-rule' && specialRules.some(({ id }) => id === command.rule.id);
  return has(was) && !has(now);
};

/** Whether the step could be taken, with the same waivers and answers. */
function retake(game: BattleGame, command: BattleCommand, { waived, answers }: BattleMoment['entry']): boolean {
  const { cursor } = game.timeline;
  if (game.act({ do: 'submit', command, waive: waived.map(({ id }) => id) }).length > 0) return false;
  for (const [key, answer] of Object.entries(answers)) {
    if (game.timeline.cursor === cursor) game.act({ do: 'answer', answers: { [key]: answer } });
  }
  if (game.timeline.cursor === cursor) game.act({ do: 'cancel' });
  return game.timeline.cursor > cursor;
}

/** It stops at the first card, action or change to a flag. `adapt` may change a step, or give null to leave it out. */
export function setUpAgain(
  old: BattleGame,
  start: Battle,
  adapt: (command: BattleCommand) => BattleCommand | null = (command) => command,
): { record: BattleGame['record']; leftOut: number } {
  const game: BattleGame = new Game(battleRules, newRecord(start, old.record.seed));
  const twins = new Twins();
  twins.pair(old.timeline.start.units, start.units, true);
  let leftOut = 0;
  for (const moment of [...old.timeline.back()].reverse()) {
    if (isPlay(moment)) break;
    if (isAutomatic(moment.entry)) continue;
    const { cursor } = game.timeline;
    const adapted = adapt(moment.entry.command);
    const command = adapted && twins.translate(adapted);
    if (!command || revivesRule(command, moment.before, game.state) || !retake(game, command, moment.entry)) leftOut++;
    twins.pair(addedIn([moment]), addedIn(game.timeline.moments.slice(cursor)), command?.do === 'take-ready-force');
  }
  return { record: game.record, leftOut };
}
