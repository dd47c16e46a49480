// A suggested action, in words and on the board.
import type { BattleCommand } from '#shared/battle/commands';
import { figureIn, type BattleView } from '#shared/battle/views';
import { centreOf } from '#shared/geometry/points';
import { count, isolate } from '#shared/words';
import type { Mark } from '../../../board/marks';

export const actorOf = (command: BattleCommand): string | undefined =>
  command.do === 'attack' ? command.primary : 'unit' in command ? command.unit : undefined;

/** With its number if its army has two of them, as in the log. */
function nameIn(view: BattleView, id: string): string {
  const figure = figureIn(view, id);
  if (!figure) return '';
  const { name, side, number, hidden } = figure;
  const hasTwin = view.scene.figures.some((other) => other !== figure && other.side === side && other.name === name);
  return hasTwin && !hidden ? `${isolate(name)} ${number}` : isolate(name);
}

export function actionWords(view: BattleView, command: BattleCommand): string {
  const name = (id: string): string => nameIn(view, id);
  switch (command.do) {
    case 'move':
      return `Move ${name(command.unit)}`;
    case 'attack':
      return `Attack ${name(command.target)}${command.support.length > 0 ? ` with ${count(command.support.length, 'supporter')}` : ''}`;
    case 'clear-red':
      return `Clear the red token from ${name(command.unit)}`;
    case 'clear-yellow':
      return 'Clear all yellow tokens';
    default:
      return 'Pass';
  }
}

export function suggestionMarks(view: BattleView, command: BattleCommand): Mark[] {
  const actor = figureIn(view, actorOf(command));
  if (!actor) return [];
  const ring: Mark = { kind: 'ring', figure: actor.id, tone: 'go' };
  if (command.do === 'move') {
    const points = [actor.at, ...command.path].map(centreOf);
    const at = command.path.at(-1) ?? actor.at;
    return [{ kind: 'path', legs: [points], labels: [] }, ring, { kind: 'ghost', figure: actor, at, tone: 'go' }];
  }
  const target = command.do === 'attack' ? figureIn(view, command.target) : undefined;
  if (command.do !== 'attack' || !target) return [ring];
  const lines = [actor.id, ...command.support].flatMap((id): Mark[] => {
    const from = figureIn(view, id)?.at;
    const weight = id === actor.id ? 'heavy' : 'normal';
    return from ? [{ kind: 'line', from: centreOf(from), to: centreOf(target.at), tone: 'go', weight }] : [];
  });
  return [...lines, ring, { kind: 'crosshair', figure: target.id }];
}
