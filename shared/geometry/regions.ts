// Regions added together, taken from each other and grown.
import { area, difference, EndType, FillRule, inflatePaths, intersect, JoinType, union } from 'clipper2-ts';
import type { Path64 } from 'clipper2-ts';
import type { Point } from './points';
import type { Outline, Region } from './polygons';

/** Clipper works in whole numbers. */
const STEPS_PER_CM = 100;
const MITRE_LIMIT = 2;
/** How far the sides of a curve may stray from it, as a share of its radius. */
const CURVE_ERROR = 0.01;

const toPath = (line: readonly Point[]): Path64 =>
  line.map(([x, y]) => ({ x: Math.round(x * STEPS_PER_CM), y: Math.round(y * STEPS_PER_CM) }));

const toRegion = (paths: Path64[]): Point[][] =>
  paths.map((path) => path.map(({ x, y }): Point => [x / STEPS_PER_CM + 0, y / STEPS_PER_CM + 0]));

const combining =
  (combine: (one: Path64[], other: Path64[], rule: FillRule) => Path64[]) =>
  (one: Region, other: Region): Point[][] =>
    toRegion(combine(one.map(toPath), other.map(toPath), FillRule.NonZero));

export const unionOf = combining(union);
export const differenceOf = combining(difference);
export const intersectionOf = combining(intersect);

/** In square centimetres. That of a hole is negative. */
export const areaOf = (outline: Outline): number => area(toPath(outline)) / STEPS_PER_CM ** 2;

const inflated = (lines: Region, by: number, join: JoinType, end: EndType): Point[][] =>
  toRegion(
    inflatePaths(
      lines.map(toPath),
      by * STEPS_PER_CM,
      join,
      end,
      MITRE_LIMIT,
      Math.abs(by) * STEPS_PER_CM * CURVE_ERROR,
    ),
  );

/** Corners stay sharp. A negative length shrinks it. */
export const grown = (region: Region, by: number): Point[][] => inflated(region, by, JoinType.Miter, EndType.Polygon);

/** All that is within a distance of the lines, with square ends and sharp corners. */
export const thickened = (lines: Region, by: number): Point[][] => inflated(lines, by, JoinType.Miter, EndType.Square);

/** What a round brush covers along a line. */
export const brushed = (line: readonly Point[], radius: number): Point[][] =>
  inflated([line], radius, JoinType.Round, EndType.Round);

export const rectangleOver = ({ width, height }: { width: number; height: number }, margin = 0): Point[] => [
  [0 - margin, 0 - margin],
  [width + margin, 0 - margin],
  [width + margin, height + margin],
  [0 - margin, height + margin],
];
