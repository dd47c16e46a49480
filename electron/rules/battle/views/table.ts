import type { Battle } from '#shared/battle/model';
import { forEachSide, SIDE_NAMES, unitName, type Side } from '#shared/battle/terms';
import { nextPlacing } from '#shared/battle/terrain/placing';
import type { BattleTableView } from '#shared/battle/views';
import { cm } from '#shared/words';
import { unitOf } from '../units';
import { progressOf } from '../victory';
import { actionShown } from './action';
import { cardShown } from './card';
import { eventsOf, sinceLastAction, type BattleGame, type BattleMoment } from './history';
import { rollShown } from './roll';
import { sceneOf } from './scene';

type Headline = BattleTableView['headline'];

const sidePart = (side: Side) => ({ text: SIDE_NAMES[side], side });

function unitPart(battle: Battle, id: string): Headline[number] {
  const unit = unitOf(battle, id);
  return { text: unitName(unit), side: unit.side };
}

function headlineOf({ entry: { command, events }, before }: BattleMoment): Headline | null {
  const player = sidePart(before.side);
  const [lost, ...others] = eventsOf(events, 'destroyed');
  if (lost && others.length > 0) return [player, { text: `lost ${others.length + 1} units` }];
  if (lost) return [unitPart(before, lost.unit), { text: 'destroyed' }];
  switch (command.do) {
    case 'draw':
      return [player, { text: 'to act' }];
    case 'move': {
      const length = eventsOf(events, 'moved')[0]?.length ?? 0;
      const left = eventsOf(events, 'exited').length > 0;
      return [unitPart(before, command.unit), { text: left ? 'broke through' : `moved ${cm(length)}` }];
    }
    case 'attack':
      return [unitPart(before, command.primary), { text: 'hit' }, unitPart(before, command.target)];
    case 'clear-yellow':
      return [player, { text: 'cleared all yellow tokens' }];
    case 'clear-red':
      return [unitPart(before, command.unit), { text: 'lost the red token' }];
    case 'pass':
      return [player, { text: 'passed' }];
    case 'set-turn':
      return [sidePart(command.side), { text: 'to play' }];
    default:
      return null;
  }
}

function headline(game: BattleGame): Headline {
  const { state: battle, underWay } = game;
  if (battle.result) return [{ text: battle.scenario.name }];
  const placing = nextPlacing(battle);
  if (placing) return [sidePart(placing.side), { text: `places terrain: ${placing.piece} of ${placing.of}` }];
  if (battle.turn === 0)
    return [{ text: battle.phase === 'set-up' ? 'Deploy your forces' : 'Dice off for the first turn' }];
  if (underWay?.command.do === 'attack') {
    return [unitPart(battle, underWay.command.primary), { text: 'against' }, unitPart(battle, underWay.command.target)];
  }
  const drawing = underWay?.command.do === 'draw' && underWay.events.length > 0;
  const told = drawing ? [] : sinceLastAction(game, game.timeline.cursor).map(headlineOf);
  return (
    told.find((parts) => parts !== null) ?? [sidePart(battle.side), { text: drawing ? 'drew an event' : 'to draw' }]
  );
}

/** What the players are shown. It is built up from what may be seen, never cut down from the referee's view. */
export function tableView(game: BattleGame, title: string): BattleTableView {
  const battle = game.state;
  const step = game.timeline.cursor;
  return {
    kind: 'battle',
    title,
    scene: sceneOf(battle),
    sides: forEachSide((side) => ({ player: battle.players[side], progress: progressOf(battle, side) })),
    turn: battle.turn,
    side: battle.side,
    phase: battle.phase,
    headline: headline(game),
    card: cardShown(game, step, true),
    roll: rollShown(game, step, true),
    action: actionShown(game, step, true),
    result: battle.result,
  };
}
