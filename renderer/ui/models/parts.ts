// The parts that models are built from. A model is seen from above, facing up, in a grid that runs from −50 to 50.
import type { Silhouette } from '#shared/battle/terms';
import type { Point } from '#shared/geometry/points';

/** `armour`, `trim` and `under` take the side's colour. `glow` gives light, and so has no shading. */
export type Material = 'armour' | 'trim' | 'under' | 'steel' | 'iron' | 'bone' | 'glow';

export interface Part {
  material: Material;
  /** SVG path data. */
  path: string;
  /** Set on a part that is shaded as a ball. The others are flat, with bevelled edges. */
  dome?: { x: number; y: number; radius: number };
}

export interface Model {
  /** From the ground up. */
  parts: Part[];
  /** Where its shots start. */
  muzzles: Point[];
}

export type Range = Record<Silhouette, Model>;

const cornersOf = (numbers: readonly number[]): Point[] =>
  numbers.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, numbers[index + 1] ?? 0]] : []));

const polygon = (material: Material, corners: readonly Point[]): Part => ({ material, path: `M${corners.join(' ')}Z` });

/** Takes each corner's x and y in turn. */
export const plate = (material: Material, ...numbers: number[]): Part => polygon(material, cornersOf(numbers));

/** A plate that is the same on both sides, from the corners of its right half. */
export function hull(material: Material, ...numbers: number[]): Part {
  const half = cornersOf(numbers);
  return polygon(material, [...half, ...half.map(([x, y]): Point => [-x, y]).reverse()]);
}

export function box(material: Material, x: number, y: number, width: number, length: number, round = 2): Part {
  const [across, along] = [width - 2 * round, length - 2 * round];
  const corner = (dx: number, dy: number): string => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const edges = `h${across}${corner(1, 1)}v${along}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-along}${corner(1, -1)}`;
  return { material, path: `M${x - across / 2} ${y - length / 2}${edges}Z` };
}

export const orb = (material: Material, x: number, y: number, across: number, along = across): Part => ({
  material,
  path: `M${x - across} ${y}a${across} ${along} 0 1 0 ${2 * across} 0a${across} ${along} 0 1 0 ${-2 * across} 0Z`,
  dome: { x, y, radius: Math.max(across, along) },
});

/** A leg, a barrel or a claw through some joints. It tapers from one thickness to the other. */
export function limb(material: Material, [thick, thin]: [number, number], ...numbers: number[]): Part {
  const joints = cornersOf(numbers);
  const edge = (side: number): Point[] =>
    joints.map(([x, y], index) => {
      const [from, to] = [joints[index - 1] ?? [x, y], joints[index + 1] ?? [x, y]];
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
      const reach = (side * (thick + ((thin - thick) * index) / (joints.length - 1))) / 2;
      return [x - reach * Math.sin(angle), y + reach * Math.cos(angle)];
    });
  return polygon(material, [...edge(1), ...edge(-1).reverse()]);
}

/** The same parts on the left, where `side` is −1, and on the right. */
export const pair = (make: (side: number) => Part[]): Part[] => [...make(-1), ...make(1)];

export const twin = (x: number, y: number): Point[] => [
  [-x, y],
  [x, y],
];
