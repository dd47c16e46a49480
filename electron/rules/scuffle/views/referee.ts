import type { ScuffleView } from '#shared/scuffle/views';
import { decidedEnding } from '../gumption';
import { chancesOf } from '../round';
import { recapOf, type ScuffleGame } from './history';
import { planOf } from './plan';
import { lineUpOf, markersOf } from './stage';

const CHANCES = {
  'tight-spot': chancesOf('tight-spot'),
  'evenly-matched': chancesOf('evenly-matched'),
  'high-ground': chancesOf('high-ground'),
};

/** The scuffle as the referee sees it: now, or as it was at an earlier step. */
export function refereeView(game: ScuffleGame, earlier?: number): ScuffleView {
  const step = Math.min(earlier ?? Infinity, game.timeline.cursor);
  const scuffle = game.timeline.stateAt(step);
  return {
    scuffle,
    lineUp: lineUpOf(scuffle).map(({ id }) => id),
    plan: earlier === undefined ? planOf(game) : null,
    markers: markersOf(scuffle, true),
    chances: CHANCES,
    decided: decidedEnding(scuffle),
    recap: scuffle.ending === null ? null : recapOf(game, step),
  };
}
