// A patch is the part of the board that has to be painted again, in pixels.
import type { Figure, Scene } from '#shared/battle/views';
import { boxAround, boxOver, type Box, type Pose } from '#shared/geometry/points';
import { allToView, toView } from './camera';
import { baseBox, type Lens } from './figure-layout';
import type { Mark } from './marks';
import type { Placed } from './motion';
import { unitOf } from './paint/pen';
import { crosshairRadius } from './paint/under-marks';

/** The way that a figure went. */
export interface Trail {
  figure: Figure;
  path: readonly Pose[];
}

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const NOWHERE = boxOver([]);

/** Takes in the lines, rings and shadows that reach beyond what they are drawn round. */
export const fringed = (patches: readonly Box[], lens: Lens): Box =>
  boxOver(patches, Math.max(10 * unitOf(lens), lens.camera.scale / 2));

/** With its signs and any ring or crosshair. A marker's name may be anywhere. */
export const patchUnder = ({ figure, at }: Pick<Placed, 'figure' | 'at'>, lens: Lens): Box =>
  figure.marker ? EVERYWHERE : boxAround([toView(lens.camera, at)], crosshairRadius(lens, figure) + 2 * lens.badge);

/** Whatever is in only one of two lists. */
function oddOnes<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  if (before === after) return [];
  const byContent = (items: readonly Item[]) => new Map(items.map((item) => [JSON.stringify(item), item]));
  const [was, is] = [byContent(before), byContent(after)];
  return [...was, ...is].flatMap(([content, item]) => (was.has(content) && is.has(content) ? [] : [item]));
}

/** Only the marks that come and go in a drag or an attack are worth finding. */
function spanOf(mark: Mark, { figures, table }: Scene, lens: Lens): Box {
  if (mark.kind === 'line') return boxAround(allToView(lens.camera, [mark.from, mark.to]));
  const figure = (mark.kind === 'ring' || mark.kind === 'crosshair') && figures.find(({ id }) => id === mark.figure);
  if (figure && mark.kind === 'ring') return baseBox(lens, figure.base, figure.at);
  if (figure) return patchUnder({ figure, at: figure.at }, lens);
  const piece = mark.kind === 'piece' && table.terrain.find(({ id }) => id === mark.piece);
  return piece ? boxAround(allToView(lens.camera, piece.outline)) : EVERYWHERE;
}

export const patchForMarks = (before: readonly Mark[], after: readonly Mark[], scene: Scene, lens: Lens): Box =>
  boxOver(oddOnes(before, after).map((mark) => spanOf(mark, scene, lens)));

export const patchForFigures = (before: readonly Figure[], after: readonly Figure[], lens: Lens): Box =>
  boxOver(oddOnes(before, after).map((figure) => patchUnder({ figure, at: figure.at }, lens)));

export const patchForTrails = (before: readonly Trail[], after: readonly Trail[], lens: Lens): Box =>
  boxOver(oddOnes(before, after).flatMap(({ figure, path }) => path.map((at) => patchUnder({ figure, at }, lens))));
