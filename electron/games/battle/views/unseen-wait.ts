// In a double-blind battle, a turn that waited only for the dice of unseen units would tell that one of them is hurt,
// or is caught by a rule. The viewer is shown those steps as done, since no roll can change what it sees of them.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { Answers, Ask } from '#shared/game/asks';
import type { Viewer } from '#shared/game/viewer';
import type { KnownGame } from '../../../engine/known-game';
import { answersIn, run } from '../../../engine/run';
import { apply } from '../rules/apply';
import { isFogged } from '../rules/fog';
import { battleKnownTo } from '../rules/hidden';
import { battleRules } from '../rules/rules';
import { idsOf, onTable } from '../rules/units';
import type { BattleMoment, UnderWay } from './history';

type WholeBattle = KnownGame<Battle, BattleCommand, BattleEvent>;

const namesAny = (ids: ReadonlySet<string>, event: BattleEvent): boolean =>
  ('unit' in event && typeof event.unit === 'string' && ids.has(event.unit)) ||
  ('units' in event && event.units.some((id) => ids.has(id)));

const onesFor = (ask: Ask): Answers =>
  ask.kind === 'roll' ? Object.fromEntries(ask.dice.map(({ key }) => [key, 1])) : {};

/** The events of a step with its unseen dice left out or made up. Null if it waits for something that the viewer sees. */
function finished(viewer: Viewer, battle: Battle, { command, answers, events }: UnderWay): BattleEvent[] | null {
  if (command.do !== 'recover' && command.do !== 'resolve-rule') return null;
  const seen = new Set(idsOf(onTable(battleKnownTo(viewer, battle))));
  if (command.do === 'recover') {
    const units = battle.units.map((unit) => (seen.has(unit.id) ? unit : { ...unit, temporary: 0, permanent: 0 }));
    const unhurt = run(battleRules, { ...battle, units }, command, () => answers);
    return unhurt.open ? null : unhurt.events;
  }
  const rolled = run(battleRules, battle, command, (ask) => ({ ...onesFor(ask), ...answers }));
  // A rule can be skipped until its dice are in, and the units that it would reveal then stay hidden.
  const reveals = rolled.events.some(({ is }) => is === 'unit-revealed' || is === 'arrived');
  const isSeen = rolled.events.slice(events.length).some((event) => namesAny(seen, event));
  return rolled.open || isSeen || (reveals && rolled.events.length > events.length) ? null : rolled.events;
}

function prompted(battle: Battle): UnderWay | null {
  const command = battleRules.prompt(battle);
  if (!command || command.do === 'draw') return null;
  const { events, asked, open } = run(battleRules, battle, command, () => ({}));
  return { command, waived: [], answers: answersIn(asked), prompted: true, events, asked, open };
}

/** The game as it will be, and the steps to there, which are numbered on from its last. Null if there are none. */
export function pastUnseenWait(whole: WholeBattle): (WholeBattle & { added: BattleMoment[] }) | null {
  if (!isFogged(whole.state)) return null;
  const added: BattleMoment[] = [];
  let { state, underWay } = whole;
  while (underWay) {
    const events = finished(whole.viewer, state, underWay);
    const after = events?.reduce(apply, state);
    // The dice still to come may change the result.
    if (!events || !after || after.result) break;
    const entry = { command: underWay.command, waived: [], answers: {}, prompted: true, events };
    added.unshift({ step: whole.step + added.length + 1, entry, before: state, after });
    [state, underWay] = [after, prompted(after)];
  }
  if (added.length === 0) return null;
  return {
    ...whole,
    state,
    underWay: underWay?.open ? underWay : null,
    added,
    *back(from) {
      yield* added.filter(({ step }) => step <= (from ?? Infinity));
      yield* whole.back(from);
    },
  };
}
