import type { BattleCommand } from '#shared/battle/commands';
import { factionOf, type Faction } from '#shared/battle/factions';
import type { BattlePlay } from '#shared/campaign/views';
import { withArticle } from '#shared/words';
import { declaredAttack, onTableIn, readyIn, type BattleGame } from '../battle/battle-game';
import { THE_TV, UNDO, type Lesson } from './lesson';

const gave = ({ lastIntent }: BattleGame, name: BattleCommand['do']): boolean =>
  lastIntent?.do === 'submit' && lastIntent.command.do === name;

/** The task, once play has got to a side's action. Until then, what gets it there. */
const whenActing =
  (task: (game: BattleGame, side: Faction) => string) =>
  (game: BattleGame): string => {
    const ask = game.openAsk;
    if (ask) return `${ask.title}: ${ask.kind === 'choice' ? 'pick one on the right.' : 'press [Space].'}`;
    return task(game, factionOf(game.now.view.battle, game.now.view.battle.side));
  };

const withAUnit = (task: (side: Faction) => string) =>
  whenActing((game, side) =>
    readyIn(game.now.view).length > 0 ? task(side) : `All of ${side.whose} units have tokens. Press [Y] to clear them.`,
  );

const isAnyoneHurt = ({ now }: BattleGame): boolean => onTableIn(now.view).some(({ temporary }) => temporary > 0);

export const BATTLE_LESSONS: Lesson<BattlePlay>[] = [
  {
    title: 'Dice off',
    text: 'Two armies of six. The first to destroy three wins, and being alone in the flagged town counts as one.',
    task: () => 'Press [Space] and the app rolls. Or roll two real dice and type them.',
    isDone: ({ now }) => now.view.battle.turn > 0,
  },
  {
    title: 'A turn opens with a card',
    text: 'Some cards set off an event, of the scenario or of a unit. The app looks them up for you.',
    task: whenActing(() => ''),
    isDone: ({ now }) => now.view.battle.phase === 'action',
  },
  {
    title: 'Then one action: a move',
    text: 'A side does one thing a turn. A unit that acts gets a yellow token, and sits out until that is cleared.',
    task: withAUnit((side) => `Drag ${withArticle(side.tag)} unit. The green outline is as far as it can go.`),
    isDone: (game) => gave(game, 'move'),
  },
  {
    title: 'Or an attack',
    text: 'A unit can attack any enemy that it sees. Click one, and green lines run to its targets.',
    task: withAUnit(
      (side) => `Click ${withArticle(side.tag)} unit, then an enemy. Nobody in sight? [H] suggests a move.`,
    ),
    isDone: (game) => declaredAttack(game) !== undefined,
  },
  {
    title: 'Support, and the roll',
    text: 'Each friend that sees the target and the other attackers adds 2. Of the two dice, H keeps the higher, L the lower, and A adds them.',
    task(game) {
      if (!declaredAttack(game)) return 'Declare the attack again.';
      const canBeJoined = (game.now.view.attack?.mostSupport.length ?? 0) > 0;
      return canBeJoined
        ? 'Press [S] for all the support there is, then [Space].'
        : 'No friend can join this one. Press [Space].';
    },
    isDone: (game) => !declaredAttack(game) && isAnyoneHurt(game),
  },
  {
    title: 'Recovery',
    text: 'Damage is temporary until its side’s turn ends. What a die does not take off then stays: 10 cripples, 15 destroys.',
    task: whenActing((_, side) => `Take any action for ${side.name}, or pass with [P].`),
    isDone: (game) => !isAnyoneHurt(game),
  },
  {
    title: 'Clearing tokens',
    text: 'Clearing every yellow token costs the whole turn, so the art is in choosing when.',
    task: whenActing((_, side) => `Press [Y] to clear ${side.whose}.`),
    isDone: (game) => gave(game, 'clear-yellow'),
  },
  UNDO,
  {
    title: 'You have the last word',
    text: 'A refusal names its rule and offers Allow anyway. Whatever you overrule is marked in the log.',
    task: () => 'Right-click any unit, and change its damage or a token.',
    isDone: (game) => gave(game, 'set-unit'),
  },
  THE_TV,
];
