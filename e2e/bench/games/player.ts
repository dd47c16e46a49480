import type { BattleCommand } from '#shared/battle/commands';
import type { Battle, Unit } from '#shared/battle/model';
import { enemyOf } from '#shared/battle/terms';
import type { Pose } from '#shared/geometry/points';
import { battleRules } from '../../../electron/games/battle/rules/rules';
import { onTable } from '../../../electron/games/battle/rules/units';
import type { BattleGame } from '../../../electron/games/battle/views/history';

const STRIDE_CM = 3.5;
/** A mouse lands on a whole pixel, so a move must still be legal this far from where it was meant to end. */
const SLACK_CM = 0.25;

const isLegal = (battle: Battle, command: BattleCommand) => battleRules.check(battle, command).length === 0;

function movesOf(battle: Battle, { id, at: [x, y, degrees] }: Unit): BattleCommand[] {
  const ahead = Math.atan2(battle.table.height / 2 - y, battle.table.width / 2 - x);
  const moveTo = (pose: Pose): BattleCommand => ({ do: 'move', unit: id, path: [pose] });
  return [0, 1, -1, 2, -2, 3].flatMap((turn) => {
    const east = Math.round((x + STRIDE_CM * Math.cos(ahead + turn)) * 100) / 100;
    const south = Math.round((y + STRIDE_CM * Math.sin(ahead + turn)) * 100) / 100;
    const near = [-SLACK_CM, SLACK_CM].flatMap((dx) =>
      [-SLACK_CM, SLACK_CM].map((dy): Pose => [east + dx, south + dy, degrees]),
    );
    const meant = moveTo([east, south, degrees]);
    return [meant, ...near.map(moveTo)].every((move) => isLegal(battle, move)) ? [meant] : [];
  });
}

/** A side clears any red token, then moves and attacks by turns, and clears its yellow tokens when it can do neither. */
export function nextAction(battle: Battle): BattleCommand {
  const ready = onTable(battle, battle.side).filter(({ yellow, red }) => !yellow && !red);
  const attack = () =>
    ready
      .flatMap(({ id }) =>
        onTable(battle, enemyOf(battle.side)).map((enemy): BattleCommand => ({
          do: 'attack',
          primary: id,
          support: [],
          target: enemy.id,
        })),
      )
      .find((command) => isLegal(battle, command));
  const move = () => {
    for (const unit of ready) for (const command of movesOf(battle, unit)) return command;
  };
  const stunned = onTable(battle, battle.side).filter(({ red }) => red);
  if (stunned.length > 0) return { do: 'clear-red', unit: stunned[0].id };
  return (battle.turn % 4 < 2 ? attack() : undefined) ?? move() ?? { do: 'clear-yellow' };
}

function act(game: BattleGame, intent: Parameters<BattleGame['act']>[0]) {
  const [refusal] = game.act(intent);
  if (refusal) throw new Error(`The benchmark's player was refused: ${refusal.text}`);
}

function answerAsks(game: BattleGame) {
  for (let ask = game.underWay?.open; ask; ask = game.underWay?.open) {
    act(game, ask.kind === 'choice' ? { do: 'answer', answers: { [ask.key]: ask.options[0].id } } : { do: 'chance' });
  }
}

/** Plays whole turns, each with its draw and its recovery, and stops where the next action is due. */
export function playActions(game: BattleGame, actions: number) {
  answerAsks(game);
  for (let played = 0; played < actions; played++) {
    act(game, { do: 'submit', command: nextAction(game.state) });
    answerAsks(game);
    // No army lasts for thousands of turns unless the referee brings its losses back.
    for (const { id, status } of game.state.units) {
      if (status === 'on-table') continue;
      const changes = { status: 'on-table', temporary: 0, permanent: 0, yellow: false, red: false } as const;
      act(game, { do: 'submit', command: { do: 'set-unit', unit: id, changes } });
    }
  }
}
