// A patch is the part of the board that has to be painted again, in pixels.
import type { Scene } from '#shared/battle/views';
import { boxAround, boxOver, type Box } from '#shared/geometry/points';
import { allToView, toView } from './camera';
import { baseBox, type Lens } from './figure-layout';
import type { Mark } from './marks';
import type { Placed } from './motion';
import { unitOf } from './paint/pen';
import { crosshairRadius } from './paint/under-marks';

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Takes in the lines, rings and shadows that reach beyond what they are drawn round. */
export const fringed = (patches: readonly Box[], lens: Lens): Box =>
  boxOver(patches, Math.max(10 * unitOf(lens), lens.camera.scale / 2));

/** With its signs and any ring or crosshair. A marker's name may be anywhere. */
export const patchUnder = ({ figure, at }: Placed, lens: Lens): Box =>
  figure.marker ? EVERYWHERE : boxAround([toView(lens.camera, at)], crosshairRadius(lens, figure) + 2 * lens.badge);

/** Only the marks that come and go during a drag are worth finding. */
function spanOf(mark: Mark, { figures, table }: Scene, lens: Lens): Box {
  const figure = mark.kind === 'ring' && figures.find(({ id }) => id === mark.figure);
  if (figure) return baseBox(lens, figure.base, figure.at);
  const piece = mark.kind === 'piece' && table.terrain.find(({ id }) => id === mark.piece);
  return piece ? boxAround(allToView(lens.camera, piece.outline)) : EVERYWHERE;
}

/** Whatever is marked in only one of two lists. */
export function patchBetween(before: readonly Mark[], after: readonly Mark[], scene: Scene, lens: Lens): Box {
  const onlyIn = (marks: readonly Mark[], others: readonly Mark[]): Mark[] => {
    const known = new Set(others.map((mark) => JSON.stringify(mark)));
    return marks.filter((mark) => !known.has(JSON.stringify(mark)));
  };
  const changed = before === after ? [] : [...onlyIn(before, after), ...onlyIn(after, before)];
  return boxOver(changed.map((mark) => spanOf(mark, scene, lens)));
}
