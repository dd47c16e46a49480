import type { BattleCommand } from '#shared/battle/commands';
import type { Level, Seats } from '#shared/battle/computer';
import { SIDES, type Side } from '#shared/battle/terms';
import { nextPlacing } from '#shared/battle/terrain/placing';
import type { Intent } from '#shared/game/intent';
import { battleAsSeenBy } from '../games/battle/rules/hidden';
import { checkTerrainLaid } from '../games/battle/rules/terrain';
import type { BattleGame } from '../games/battle/views/history';
import type * as Player from './player';

type Later<Call> = Call extends (...given: infer Given) => infer Reply
  ? (...given: Given) => Promise<Reply> | Reply
  : never;

/** The computer's players, here or in another thread. */
export type Bot = { [Name in 'decide' | 'setUp' | 'choose' | 'suggest']: Later<(typeof Player)[Name]> };

/** What the computer does at one go. */
export interface BotTurn {
  side: Side;
  steps: { intent: Intent<BattleCommand>; why: string }[];
}

const submitting = ({ opening = [], command, why }: Player.Decision): BotTurn['steps'] => [
  ...opening.map((door) => ({ intent: { do: 'submit', command: door } as const, why: 'It was in the way' })),
  { intent: { do: 'submit', command }, why },
];

/** It sets a side up once, so that the referee's changes to its force afterwards stand. Only a unit that terrain is then put on is moved. */
async function setUpTurn(game: BattleGame, { levels }: Seats, bot: Bot, seed: number): Promise<BotTurn | null> {
  const { state } = game;
  const entries = [...game.timeline.back()].map(({ entry }) => entry);
  const done = entries.filter(({ command }) => command.do !== 'set-table').map(({ computer }) => computer?.seat);
  const underTerrain = entries[0]?.command.do === 'set-table' ? checkTerrainLaid(state).flatMap(({ who }) => who) : [];
  for (const side of SIDES) {
    const level = levels[side];
    const isDue = !done.includes(side) || nextPlacing(state) !== null;
    if (!level || (!isDue && underTerrain.length === 0)) continue;
    const decisions = (await bot.setUp(state, side, level, seed)).filter(
      ({ command }) => isDue || (command.do === 'deploy' && underTerrain.includes(command.unit)),
    );
    if (decisions.length > 0) return { side, steps: decisions.flatMap(submitting) };
  }
  return null;
}

/** The dice-off is both sides', so a person at either rolls it. */
const levelToAct = ({ state }: BattleGame, { levels }: Seats): Level | null =>
  state.phase === 'dice-off' ? levels.red && levels.blue : levels[state.side];

/** The computer's next go in a battle under way, or null if it is waiting for a person. */
export async function nextBotTurn(game: BattleGame, seats: Seats, bot: Bot, seed: number): Promise<BotTurn | null> {
  const { state: battle, underWay } = game;
  if (battle.result || battle.tape) return null;
  if (battle.phase === 'set-up') return setUpTurn(game, seats, bot, seed);
  const { side } = battle;
  const level = levelToAct(game, seats);
  if (!level) return null;
  if (!underWay?.open) {
    const steps = submitting(await bot.decide(battleAsSeenBy(battle, side), side, level, seed));
    // In a double-blind battle it thinks again once it has seen what is behind a door.
    return { side, steps: battle.options.doubleBlind && steps.length > 1 ? steps.slice(0, -1) : steps };
  }
  if (underWay.open.kind === 'choice') {
    const answers = await bot.choose(battleAsSeenBy(underWay.state, side), side, underWay.open, level, seed);
    return { side, steps: [{ intent: { do: 'answer', answers }, why: '' }] };
  }
  return seats.realDice ? null : { side, steps: [{ intent: { do: 'chance' }, why: '' }] };
}
