// Turns a side's order into what the game takes. It is refused, if at all, on the battle as the side knows it.
import type { BattleCommand } from '#shared/battle/commands';
import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import type { SideCommand, SideOrder } from '#shared/battle/side-play';
import type { Side } from '#shared/battle/terms';
import type { Answers, Ask } from '#shared/game/asks';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { isolate } from '#shared/words';
import { faultsIn } from '../../../engine/answers';
import { byChance } from '../../../engine/chance';
import type { TrueOrder } from '../../seating';
import { battleRules } from '../rules/rules';
import { onTable } from '../rules/units';
import type { BattleGame, KnownBattle } from '../views/history';
import { ownAsk, waitsOnSecret } from './asks';
import { doorsWithinReach } from './doors';
import { aliasedBattle, trueId } from './side-battle';
import { mayAct } from './view';
import { orderWords } from './words';

type Reading = TrueOrder<BattleCommand> | { refusals: Refusal[] };
type Reply = Extract<SideOrder, { do: 'chance' | 'faces' | 'card' | 'choose' }>;

/** A refusal that the side cannot appeal to the referee. */
const refused = (...refusals: Refusal[]): Reading => ({
  refusals: refusals.map((refusal) => ({ ...refusal, waivable: false })),
});

const REFEREE_FIRST = invalidInput('wrong-phase', 'One moment', 'The referee has something to settle first.');
const NOT_ASKED = invalidInput('bad-choice', 'Nothing to answer', 'The battle is not asking you for that now.');
const NOT_OWN = invalidInput('not-your-unit', 'Not yours to place', 'You deploy your own units that are on the table.');
const DEPLOYED = invalidInput('wrong-phase', 'The battle has begun', 'Deployment is over.');
const FAR_DOOR = invalidInput(
  'bad-choice',
  'Not a door that you can use',
  'It must be unlocked, and within a move of one of your units. A door with a base in it stays open.',
);

function notNow(battle: Battle, side: Side): Refusal {
  if (battle.result) return invalidInput('game-over', 'The battle is over', 'Only the referee can play on.');
  if (battle.turn === 0) return invalidInput('wrong-phase', 'Not yet', 'The first turn has not begun.');
  return battle.side === side
    ? invalidInput('wrong-phase', 'Not yet', 'The card, dice or choice that the battle is waiting for comes first.')
    : invalidInput('not-your-turn', `It is ${factionOf(battle, battle.side).whose} turn`, 'Give the order in yours.');
}

/** What the rules would let the referee do for the side, but not the side for itself. */
function barred(known: KnownBattle, battle: Battle, side: Side, command: SideCommand): Refusal | null {
  if (command.do === 'deploy') {
    if (battle.phase !== 'set-up') return DEPLOYED;
    return onTable(battle, side).some(({ id }) => id === command.unit) ? null : NOT_OWN;
  }
  if (!mayAct(known, side)) return notNow(battle, side);
  const isFar = command.do === 'set-door' && !doorsWithinReach(battle, side).some(({ id }) => id === command.wall);
  return isFar ? FAR_DOOR : null;
}

function trueCommand(known: Battle, command: SideCommand): SideCommand & BattleCommand {
  const id = (alias: string): string => trueId(known, alias);
  if (command.do === 'attack')
    return { ...command, primary: id(command.primary), support: command.support.map(id), target: id(command.target) };
  if (command.do === 'deploy') return { ...command, unit: id(command.unit), blind: true };
  return 'unit' in command ? { ...command, unit: id(command.unit) } : command;
}

function readCommand(game: BattleGame, known: KnownBattle, side: Side, command: SideCommand): Reading {
  const battle = aliasedBattle(known.state);
  const bar = barred(known, battle, side, command);
  if (bar) return refused(bar);
  const foreseen = battleRules.check(battle, command);
  if (foreseen.some(({ waivable }) => !waivable)) return refused(...foreseen);
  const meant = trueCommand(known.state, command);
  return {
    intent: { do: 'submit', command: meant },
    words: orderWords(battle, command),
    trueWords: orderWords(game.state, meant),
    ...(foreseen.length > 0 && { foreseen }),
  };
}

function answersTo(ask: Ask, reply: Reply): Answers | null {
  if (ask.kind === 'card' && reply.do === 'card') return { [ask.key]: { card: reply.card } };
  if (ask.kind === 'choice' && reply.do === 'choose') return { [ask.key]: ask.options[reply.option]?.id };
  if (ask.kind !== 'roll' || reply.do !== 'faces' || reply.faces.length !== ask.dice.length) return null;
  return Object.fromEntries(ask.dice.map(({ key }, index) => [key, reply.faces[index]]));
}

function readReply(game: BattleGame, known: KnownBattle, side: Side, reply: Reply): Reading {
  const ask = ownAsk(known, side);
  if (!ask) return refused(NOT_ASKED);
  const option = ask.kind === 'choice' && reply.do === 'choose' ? ask.options[reply.option] : undefined;
  const words = option ? `${ask.title}: ${isolate(option.label)}` : ask.title;
  if (reply.do === 'chance' && ask.kind !== 'choice') {
    // In the dice-off each side rolls only its own die.
    return known.state.phase === 'dice-off'
      ? { intent: { do: 'answer', answers: byChance(ask, game.record.seed, known.step) }, words }
      : { intent: { do: 'chance' }, words };
  }
  const answers = answersTo(ask, reply);
  if (!answers) return refused(NOT_ASKED);
  const faults = faultsIn([ask], answers);
  return faults.length > 0 ? refused(...faults) : { intent: { do: 'answer', answers }, words };
}

export function readOrder(game: BattleGame, known: KnownBattle, side: Side, order: SideOrder): Reading {
  if (waitsOnSecret(game, known)) return refused(REFEREE_FIRST);
  switch (order.do) {
    case 'ready': {
      if (known.state.phase !== 'set-up') return refused(DEPLOYED);
      const { ready } = order;
      return {
        intent: { do: 'submit', command: { do: 'say-ready', side, ready } },
        words: ready ? 'Ready' : 'Not ready',
      };
    }
    case 'chance':
    case 'faces':
    case 'card':
    case 'choose':
      return readReply(game, known, side, order);
    default:
      return readCommand(game, known, side, order);
  }
}
