// Where models stand on a base, in centimetres from its centre, with the front towards −y.
import type { DamageLimits } from '#shared/battle/house-rules';
import { PRINTED } from '#shared/battle/rule-numbers';
import type { Silhouette } from '#shared/battle/terms';
import type { Base } from '#shared/geometry/bases';
import type { Point } from '#shared/geometry/points';

/** How many models a fresh unit has, and each one's width as a share of its length. */
const STRENGTHS: Record<Silhouette, { models: number; width: number }> = {
  infantry: { models: 8, width: 0.92 },
  'heavy-infantry': { models: 3, width: 0.96 },
  tank: { models: 2, width: 0.82 },
  'light-vehicle': { models: 3, width: 0.6 },
  artillery: { models: 2, width: 0.82 },
  walker: { models: 1, width: 1 },
};

export interface Formation {
  /** A model's length. */
  size: number;
  /** The last is the first to fall. */
  places: Point[];
}

export const sizeOf = (base: Base): { width: number; depth: number } =>
  'diameter' in base ? { width: base.diameter, depth: base.diameter } : base;

/** The width of a base's painted rim. */
export const rimOf = (base: Base): number => Math.min(0.2, 0.085 * Math.min(sizeOf(base).width, sizeOf(base).depth));

function inRing(models: number, diameter: number): Formation {
  if (models === 1) return { size: diameter, places: [[0, 0]] };
  const hasMiddle = models > 6;
  const round = hasMiddle ? models - 1 : models;
  const size = diameter / (1 + 1 / Math.sin(Math.PI / round));
  const places = Array.from({ length: round }, (_, index): Point => {
    const angle = (2 * Math.PI * index) / round + (round === 2 ? Math.PI / 2 : 0);
    return [((diameter - size) / 2) * Math.sin(angle), ((size - diameter) / 2) * Math.cos(angle)];
  });
  return { size, places: hasMiddle ? [[0, 0], ...places] : places };
}

function inRanks(models: number, modelWidth: number, width: number, depth: number): Formation {
  const sizeIn = (ranks: number): number => Math.min(depth / ranks, width / Math.ceil(models / ranks) / modelWidth);
  const ranks = [1, 2, 3, 4].reduce((best, next) => (next <= models && sizeIn(next) > sizeIn(best) ? next : best));
  const [size, files] = [sizeIn(ranks), Math.ceil(models / ranks)];
  // With room to spare, every other model steps forward.
  const stagger = files > 2 ? Math.min(size / 4, (depth / ranks - size) / 2) : 0;
  const places = Array.from({ length: models }, (_, index): Point => {
    const [rank, file] = [Math.floor(index / files), index % files];
    const abreast = Math.min(files, models - rank * files);
    return [
      ((file - (abreast - 1) / 2) * width) / files,
      ((rank - (ranks - 1) / 2) * depth) / ranks + (file % 2 === 0 ? stagger : -stagger),
    ];
  });
  return { size, places };
}

/** Losses leave gaps here and there, and do not eat the unit from one end. */
const fallsAt = (index: number): number => ((index + 1) * 0.618) % 1;

export function formationOf(silhouette: Silhouette, base: Base): Formation {
  const { models, width: modelWidth } = STRENGTHS[silhouette];
  const [{ width, depth }, margin] = [sizeOf(base), 2.2 * rimOf(base)];
  const { size, places } =
    'diameter' in base ? inRing(models, width - margin) : inRanks(models, modelWidth, width - margin, depth - margin);
  // Troops on foot do not fill their squares, and may stand closer.
  return {
    size: silhouette.endsWith('infantry') ? 1.14 * size : size,
    places: places.toSorted((a, b) => fallsAt(places.indexOf(a)) - fallsAt(places.indexOf(b))),
  };
}

/** The models that stand, never none, and the holes in the next to fall, which show the losses of a unit of few. */
export function lossesOf(
  silhouette: Silhouette,
  permanent: number,
  { destroyedAt }: DamageLimits = PRINTED,
): { standing: number; wounds: number } {
  const { models } = STRENGTHS[silhouette];
  const left = (models * Math.max(0, destroyedAt - permanent)) / destroyedAt;
  const standing = Math.max(1, Math.ceil(left));
  return { standing, wounds: models > 3 ? 0 : Math.min(3, Math.floor((standing - left) * 4)) };
}
