// All that one frame of the board is drawn from, and what its layers work out from that.
import type { ActionShown, Figure, Scene } from '#shared/battle/views';
import type { Box } from '#shared/geometry/points';
import { signedBox, type Viewport } from './figure-layout';
import { LabelSpace } from './label-space';
import type { Mark } from './marks';

export interface BoardState {
  scene: Scene;
  marks: readonly Mark[];
  action: ActionShown | null;
  /** The action is an attack that has just been rolled. */
  struck: boolean;
  viewport: Viewport;
  /** The pixels that the page lays something over. */
  covered: readonly Box[];
  pixelRatio: number;
  editing: boolean;
  animate: boolean;
  /** When this changes, whatever is under way ends at once. */
  skips: number;
}

const knownBoxes = new WeakMap<Figure[], { viewport: Viewport; boxes: Box[] }>();

export function figureBoxes({ scene: { figures }, viewport }: BoardState): Box[] {
  let known = knownBoxes.get(figures);
  if (known?.viewport !== viewport) {
    const standing = figures.filter(({ status }) => status === 'on-table');
    known = { viewport, boxes: standing.map((figure) => signedBox(viewport, figure)) };
    knownBoxes.set(figures, known);
  }
  return known.boxes;
}

export const spaceAround = (state: BoardState, others: readonly Box[] = []): LabelSpace =>
  new LabelSpace(state.viewport.view, [...figureBoxes(state), ...others]);

const PLANNING: readonly Mark['kind'][] = ['area', 'ghost', 'path', 'line', 'sight'];

const isComing = (mark: Mark): boolean => mark.kind === 'area' && mark.coming === true;

/** Whether the exact edges of the terrain matter: in the editor, and while something is moved, measured or aimed. */
export const needsOutlines = ({ editing, marks, action }: BoardState): boolean =>
  editing ||
  marks.some((mark) => PLANNING.includes(mark.kind) && !isComing(mark)) ||
  (action?.kind === 'attack' && action.damage === null);
