// In a double-blind battle, a turn that waited only for the dice of unseen units would tell that one of them is hurt,
// or has set off a rule. The viewer is shown the recovery as it would have gone without them.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { KnownGame } from '../../../engine/known-game';
import { answersIn, run } from '../../../engine/run';
import { apply } from '../rules/apply';
import { isFogged } from '../rules/fog';
import { battleKnownTo } from '../rules/hidden';
import { battleRules } from '../rules/rules';
import { idsOf, onTable } from '../rules/units';

type WholeBattle = KnownGame<Battle, BattleCommand, BattleEvent>;

const RECOVER = { do: 'recover' } as const;

/** Null if the game is not waiting for anything unseen. The step that it may add is one past the game's last. */
export function pastUnseenWait(whole: WholeBattle): WholeBattle | null {
  const { viewer, state, step, underWay } = whole;
  if (!isFogged(state) || state.phase !== 'recovery' || state.recovered) return null;
  if (underWay?.command.do !== 'recover' && underWay?.command.do !== 'resolve-rule') return null;
  const seen = new Set(idsOf(onTable(battleKnownTo(viewer, state))));
  if (state.due?.some(({ entering }) => entering === undefined || seen.has(entering))) return null;

  const before = { ...state, due: undefined };
  const units = state.units.map((unit) => (seen.has(unit.id) ? unit : { ...unit, temporary: 0, permanent: 0 }));
  const given = underWay.command.do === 'recover' ? underWay.answers : {};
  const { events, asked, open } = run(battleRules, { ...before, units }, RECOVER, () => given);
  const entry = { command: RECOVER, waived: [], answers: answersIn(asked), prompted: true, events };
  if (open) return state.due?.length ? { ...whole, state: before, underWay: { ...entry, asked, open } } : null;
  const after = events.reduce(apply, before);
  // The dice still to come may change the result.
  if (after.result) return null;
  return {
    ...whole,
    state: after,
    underWay: null,
    *back(from) {
      if (from === undefined || from > step) yield { step: step + 1, entry, before, after };
      yield* whole.back(from);
    },
  };
}
