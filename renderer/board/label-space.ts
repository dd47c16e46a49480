import { clamp } from '#shared/clamp';
import { overlapOf, type Box, type Point } from '#shared/geometry/points';
import type { Size } from './camera';

const EDGE_GAP = 4;

/** Covering what a label is about is worse than covering anything else. */
const SUBJECT_WEIGHT = 20;
/** A figure that is partly covered can still be made out, but words cannot. */
const LABEL_WEIGHT = 5;

/** The area that a box has in common with others. */
export const covered = (box: Box, others: readonly Box[]): number =>
  others.reduce((sum, other) => sum + overlapOf(box, other), 0);

/** Finds room for labels, in pixels: inside the view, and over as little as may be of what is already there. */
export class LabelSpace {
  readonly #view: Size;
  readonly #figures: readonly Box[];
  /** What has been taken since it was made. */
  readonly reserved: Box[] = [];

  constructor(view: Size, figures: readonly Box[]) {
    this.#view = view;
    this.#figures = figures;
  }

  reserve(box: Box): void {
    this.reserved.push(box);
  }

  /** Takes the clearest of one or more places, and of equally clear ones the first. */
  among(size: Size, centres: readonly Point[], subject?: Box): Box {
    const cost = (box: Box): number =>
      covered(box, this.#figures) +
      LABEL_WEIGHT * covered(box, this.reserved) +
      (subject ? SUBJECT_WEIGHT * overlapOf(box, subject) : 0);
    const { box } = centres
      .map((centre) => this.#inside(size, centre))
      .map((box) => ({ box, cost: cost(box) }))
      .reduce((best, next) => (next.cost < best.cost ? next : best));
    this.reserve(box);
    return box;
  }

  beside(size: Size, subject: Box, gap: number): Box {
    const x = (subject.left + subject.right) / 2;
    const y = (subject.top + subject.bottom) / 2;
    const east = subject.right + gap + size.width / 2;
    const west = subject.left - gap - size.width / 2;
    const north = subject.top - gap - size.height / 2;
    const south = subject.bottom + gap + size.height / 2;
    return this.among(
      size,
      [
        [east, y],
        [west, y],
        [x, north],
        [x, south],
        [east, north],
        [west, north],
        [east, south],
        [west, south],
      ],
      subject,
    );
  }

  #inside({ width, height }: Size, [x, y]: Point): Box {
    const left = Math.round(clamp(x - width / 2, EDGE_GAP, this.#view.width - EDGE_GAP - width));
    const top = Math.round(clamp(y - height / 2, EDGE_GAP, this.#view.height - EDGE_GAP - height));
    return { left, top, right: left + width, bottom: top + height };
  }
}
