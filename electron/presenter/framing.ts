import type { BattleTableView } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import type { Box, Point, Pose } from '#shared/geometry/points';
import type { Shot } from '#shared/projector';
import { STAGE } from '#shared/scuffle/terms';
import type { ScuffleTableView } from '#shared/scuffle/views';
import type { Extent } from '#shared/tv/true-scale';

/** Room for a base, its badges and the burst of a hit. */
const SURROUND_CM = 10;
/** Any closer, and the players lose their bearings. */
const CLOSEST_CM = 40;

export function tableOf(view: Shot['view']): Extent | null {
  if (view.kind === 'battle' && !view.tape) return { width: view.scene.table.width, height: view.scene.table.height };
  return view.kind === 'scuffle' && view.markers ? STAGE : null;
}

function battleSpots({ action, scene, result }: BattleTableView): readonly (Point | Pose)[] {
  if (!action || result) return [];
  if (action.kind === 'move') return action.path;
  const involved = [action.primary, action.target, ...action.support];
  return scene.figures.filter(({ id }) => involved.includes(id)).map(({ at }) => at);
}

function scuffleSpots({ attempt, markers, opponents }: ScuffleTableView): Point[] {
  if (!attempt || !markers) return [];
  const faced = opponents.filter(({ faced }) => faced).map(({ name }) => name);
  return markers
    .filter(({ id, hero, name }) => (hero ? id === attempt.hero : faced.includes(name)))
    .map(({ at }) => at);
}

function span(places: number[], length: number): [number, number] {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const size = clamp(high - low + 2 * SURROUND_CM, CLOSEST_CM, length);
  const start = clamp((low + high - size) / 2, 0, length - size);
  return [start, start + size];
}

/** The part of the table where the latest thing happened. It is found from the public view, so it gives nothing away. */
export function actionIn(view: Shot['view']): Box | null {
  const table = tableOf(view);
  const spots = view.kind === 'battle' ? battleSpots(view) : view.kind === 'scuffle' ? scuffleSpots(view) : [];
  if (!table || spots.length === 0) return null;
  const [left, right] = span(
    spots.map(([x]) => x),
    table.width,
  );
  const [top, bottom] = span(
    spots.map(([, y]) => y),
    table.height,
  );
  return { left, top, right, bottom };
}
