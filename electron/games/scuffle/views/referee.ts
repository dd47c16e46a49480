import type { ScuffleView } from '#shared/scuffle/views';
import { decidedEnding } from '../rules/gumption';
import { chancesOf } from '../rules/round';
import { recapOf, type ScuffleGame } from './history';
import { planOf } from './plan';
import { seenScuffle } from './seen';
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
  const view = {
    scuffle,
    lineUp: lineUpOf(scuffle).map(({ id }) => id),
    plan: earlier === undefined ? planOf(game) : null,
    markers: markersOf(scuffle, true),
    chances: CHANCES,
    decided: decidedEnding(scuffle),
    recap: scuffle.ending === null ? null : recapOf(game, step),
  };
  const seen = seenScuffle(scuffle, game.state);
  const faced = view.plan?.command.facing?.id;
  const open = [...seen.opponents.filter(({ shown }) => shown === 'figures'), ...seen.threats];
  const halted = faced !== undefined && !open.some(({ id }) => id === faced);
  const discreet = {
    ...view,
    scuffle: seen,
    plan: halted ? null : view.plan,
    markers: markersOf(seen, false),
    decided: decidedEnding(seen),
  };
  return { ...view, discreet: { view: discreet, halted } };
}
