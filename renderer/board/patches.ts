// A patch is the part of the board that has to be painted again, in pixels.
import { pointsOf } from '#shared/battle/terrain/features';
import type { Figure, Scene } from '#shared/battle/views';
import { boxAround, boxesMeet, boxOver, type Box, type Pose } from '#shared/geometry/points';
import { allToView, toView } from './camera';
import { baseBox, type Viewport } from './figure-layout';
import type { Mark } from './marks';
import type { Placed } from './motion';
import { unitOf } from './paint/canvas';
import { remainsBox, type Remains } from './paint/scars';
import { crosshairRadius } from './paint/under-marks';
import type { PlacedCaption } from './captions/captions';

/** The way that a figure went. */
export interface Trail {
  figure: Figure;
  path: readonly Pose[];
}

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const NOWHERE = boxOver([]);

/** Adds a margin for lines, rings and shadows. */
export const fringed = (patches: readonly Box[], viewport: Viewport): Box =>
  boxOver(patches, Math.max(10 * unitOf(viewport), viewport.camera.scale / 2));

/** With its signs and any ring or crosshair. A marker's name may be anywhere. */
export const patchUnder = ({ figure, at }: Pick<Placed, 'figure' | 'at'>, viewport: Viewport): Box =>
  figure.marker
    ? EVERYWHERE
    : boxAround(
        [toView(viewport.camera, at)],
        crosshairRadius(viewport, figure) + Math.max(2 * viewport.badge, viewport.camera.scale / 2),
      );

/** Whatever is in only one of two lists. */
function inOnlyOne<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  if (before === after) return [];
  const byContent = (items: readonly Item[]) => new Map(items.map((item) => [JSON.stringify(item), item]));
  const [was, is] = [byContent(before), byContent(after)];
  return [...was, ...is].flatMap(([content, item]) => (was.has(content) && is.has(content) ? [] : [item]));
}

/** Bounds are worked out only for the marks that change during a drag or an attack. */
function spanOf(mark: Mark, { figures, table }: Scene, viewport: Viewport): Box {
  if (mark.kind === 'line') return boxAround(allToView(viewport.camera, [mark.from, mark.to]));
  if (mark.kind === 'lifted')
    return boxAround(allToView(viewport.camera, [...mark.terrain, ...mark.walls].flatMap(pointsOf)));
  const figure = (mark.kind === 'ring' || mark.kind === 'crosshair') && figures.find(({ id }) => id === mark.figure);
  if (figure && mark.kind === 'ring') return baseBox(viewport, figure.base, figure.at);
  if (figure) return patchUnder({ figure, at: figure.at }, viewport);
  const piece = mark.kind === 'piece' && table.terrain.find(({ id }) => id === mark.piece);
  return piece ? boxAround(allToView(viewport.camera, piece.outline)) : EVERYWHERE;
}

export const patchForMarks = (before: readonly Mark[], after: readonly Mark[], scene: Scene, viewport: Viewport): Box =>
  boxOver(inOnlyOne(before, after).map((mark) => spanOf(mark, scene, viewport)));

/** Those that may reach into a patch, while the figures stand still. */
export const marksIn = (patch: Box, marks: readonly Mark[], scene: Scene, viewport: Viewport): Mark[] =>
  marks.filter((mark) => boxesMeet(patch, fringed([spanOf(mark, scene, viewport)], viewport)));

export const patchForFigures = (before: readonly Figure[], after: readonly Figure[], viewport: Viewport): Box =>
  boxOver(inOnlyOne(before, after).map((figure) => patchUnder({ figure, at: figure.at }, viewport)));

export const patchForRemains = (before: readonly Remains[], after: readonly Remains[], viewport: Viewport): Box =>
  boxOver(inOnlyOne(before, after).map((remains) => remainsBox(viewport, remains)));

export const patchForCaptions = (
  before: readonly PlacedCaption[],
  after: readonly PlacedCaption[],
  viewport: Viewport,
): Box =>
  boxOver(
    inOnlyOne(before, after).map(({ box }) => box),
    viewport.badge / 2,
  );

export const patchForTrails = (before: readonly Trail[], after: readonly Trail[], viewport: Viewport): Box =>
  boxOver(
    inOnlyOne(before, after).flatMap(({ figure, path }) => path.map((at) => patchUnder({ figure, at }, viewport))),
  );
