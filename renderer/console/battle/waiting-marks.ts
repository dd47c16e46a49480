// What the players' orders would do, while they wait for the referee.
import type { BattleCommand } from '#shared/battle/commands';
import { endOf } from '#shared/battle/move-shown';
import type { Scene } from '#shared/battle/views';
import { centreOf } from '#shared/geometry/points';
import type { PhonesState } from '#shared/phones/views';
import { attackMarks, partiesTo } from '../../board/action-marks';
import type { Mark } from '../../board/marks';

function marksOf({ figures }: Scene, { command: given, player, against }: PhonesState['waiting'][number]): Mark[] {
  // The orders that wait are those of the open game.
  const command = given as BattleCommand | null;
  if (command?.do === 'attack') {
    const { primary, support, target } = command;
    const parties = partiesTo({ kind: 'attack', key: player, primary, support, target, damage: null }, figures);
    return parties ? attackMarks(parties) : [];
  }
  if (command?.do !== 'move' && command?.do !== 'deploy') return [];
  const [figure, at] = [figures.find(({ id }) => id === command.unit), endOf(command)];
  if (!figure || !at) return [];
  const legs = command.do === 'move' ? [[figure.at, ...command.path].map(centreOf)] : [];
  return [
    { kind: 'path', legs, labels: [] },
    { kind: 'ring', figure: figure.id, tone: 'go' },
    { kind: 'ghost', figure, at, tone: against.length > 0 ? 'refuse' : 'go', label: against[0] ?? `${player} asks` },
  ];
}

export const waitingMarks = (scene: Scene, waiting: PhonesState['waiting']): Mark[] =>
  waiting.flatMap((order) => marksOf(scene, order));
