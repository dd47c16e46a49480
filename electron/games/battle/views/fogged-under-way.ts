// The step under way in a double-blind battle. It is played again on the battle as the viewer knows it, so that it can
// ask nothing about a unit that the viewer does not see.
import type { BattleCommand } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import type { Answers, Ask } from '#shared/game/asks';
import { keysOf } from '../../../engine/answers';
import { answersIn, run } from '../../../engine/run';
import { battleRules } from '../rules/rules';
import { findRule } from '../rules/special/resolve';
import { findUnit } from '../rules/units';
import type { KnownBattle, UnderWay } from './history';

function knownCommand(known: Battle, command: BattleCommand): BattleCommand | null {
  if (command.do === 'resolve-rule') return known.due ? command : null;
  if (command.do !== 'attack') return ['draw', 'recover', 'dice-off'].includes(command.do) ? command : null;
  const isKnown = (id: string): boolean => findUnit(known, id)?.status === 'on-table';
  const { primary, target, support } = command;
  return isKnown(primary) && isKnown(target) ? { ...command, support: support.filter(isKnown) } : null;
}

/** Whether what the step goes on to ask may depend on units that the side to act knows of, and the viewer does not. */
function mayTurnPrivate(known: Battle, command: BattleCommand): boolean {
  if (command.do !== 'attack') return command.do === 'draw';
  const doubles = findUnit(known, command.primary)?.profile.doubles;
  return !!doubles && 'whom' in doubles && doubles.whom.who !== 'self' && doubles.whom.who !== 'target';
}

/** The answers to the first ask, short of the one that would settle it. */
function opening({ asked: [first] }: UnderWay): Answers {
  const keys = first ? keysOf(first.ask).slice(0, -1) : [];
  return Object.fromEntries(Object.entries(first?.answers ?? {}).filter(([key]) => keys.includes(key)));
}

const gistOf = (ask: Ask | null | undefined): string =>
  JSON.stringify(ask && [keysOf(ask), ask.about, ask.kind === 'choice' && ask.options.map(({ id }) => id).sort()]);

/** With the rule that is due, if the viewer knows of it and sees any unit that set it off. */
function withKnownDue(known: Battle, [first]: Battle['due'] = []): Battle {
  const isSeen = first?.entering === undefined || findUnit(known, first.entering)?.status === 'on-table';
  return first && isSeen && findRule(known, first.rule) ? { ...known, due: [first] } : known;
}

/** `isActor` says that the viewer is the side whose turn it is. */
export function foggedUnderWay(
  seen: Battle,
  { state, underWay: whole }: Pick<KnownBattle, 'state' | 'underWay'>,
  isActor: boolean,
): Pick<KnownBattle, 'underWay' | 'halted'> {
  const known = withKnownDue(seen, state.due);
  const command = whole && knownCommand(known, whole.command);
  if (!whole || !command) return { underWay: null, halted: whole !== null };
  const playing = (answers: Answers) => run(battleRules, known, command, () => answers);
  let played = playing(isActor || !mayTurnPrivate(known, command) ? whole.answers : opening(whole));
  // All that is left to ask concerns unseen units, so to the viewer the step has got no further.
  if (!played.open) played = playing(opening(whole));
  const { events, asked, open } = played;
  // A rule's choice is among the units that the side to act knows of.
  if (!isActor && known.due && asked.some(({ ask }) => ask.kind === 'choice')) return { underWay: null, halted: true };
  const waived = isActor ? whole.waived : [];
  const computer = isActor ? whole.computer : undefined;
  return {
    underWay: open && {
      command,
      waived,
      answers: answersIn(asked),
      prompted: whole.prompted,
      computer,
      events,
      asked,
      open,
    },
    halted: gistOf(open) !== gistOf(whole.open),
  };
}
