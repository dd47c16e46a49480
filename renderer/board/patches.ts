import type { Scene } from '#shared/battle/views';
import { boxAround, boxOver, type Box } from '#shared/geometry/points';
import { allToView } from './camera';
import { baseBox, type Lens } from './figure-layout';
import type { Mark } from './marks';

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Only the marks that come and go during a drag are worth finding. */
function spanOf(mark: Mark, { figures, table }: Scene, lens: Lens): Box {
  const figure = mark.kind === 'ring' && figures.find(({ id }) => id === mark.figure);
  if (figure) return baseBox(lens, figure.base, figure.at);
  const piece = mark.kind === 'piece' && table.terrain.find(({ id }) => id === mark.piece);
  return piece ? boxAround(allToView(lens.camera, piece.outline)) : EVERYWHERE;
}

/** The pixels of whatever is marked in only one of two lists, short of the width of the lines round it. */
export function patchBetween(before: readonly Mark[], after: readonly Mark[], scene: Scene, lens: Lens): Box {
  const onlyIn = (marks: readonly Mark[], others: readonly Mark[]): Mark[] => {
    const known = new Set(others.map((mark) => JSON.stringify(mark)));
    return marks.filter((mark) => !known.has(JSON.stringify(mark)));
  };
  const changed = before === after ? [] : [...onlyIn(before, after), ...onlyIn(after, before)];
  return boxOver(changed.map((mark) => spanOf(mark, scene, lens)));
}
