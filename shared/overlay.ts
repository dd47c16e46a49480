import type { Profile } from './battle/model';
import type { MoveShown, RefusalShown } from './battle/move-shown';
import type { AttackOdds, SightLine } from './battle/views';
import type { Point } from './geometry/points';
import type { Region } from './geometry/polygons';

export const MOST_STROKES = 60;
export const MOST_STROKE_POINTS = 600;

/** The referee's pointing. On the table its points are in centimetres; on the screen, shares of the width and height. */
export interface Ink {
  kind: 'pointer' | 'ping' | 'sketch';
  on: 'table' | 'screen';
  /** A ping plays again when this changes. */
  key: number;
  points: readonly Point[];
}

/** A measurement that the referee has chosen to show the players. */
export type Shared = { kind: 'ruler'; from: Point; to: Point } | { kind: 'sight'; lines: SightLine[] };

/** The unit that the referee has chosen. `reach` and `targets` are null where they do not apply. */
export interface HeldUnit {
  figure: string;
  profile: Profile;
  reach: Region | null;
  targets: string[] | null;
  move: MoveShown | null;
  /** Of an attack that was tried with it. */
  refusals: RefusalShown[];
}

/** What the referee is trying out: a unit, or an attack that is waiting for its dice. */
export type Followed = { kind: 'hand' } & (HeldUnit | { odds: AttackOdds; refusals: RefusalShown[] });

export type OverlayMark = Ink | Shared | Followed;

export const isInk = (mark: OverlayMark): mark is Ink => 'on' in mark;
