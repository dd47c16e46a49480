import type { Profile } from './battle/model';
import type { Side } from './battle/terms';
import type { AttackOdds, SightLine } from './battle/views';
import type { Point } from './geometry/points';
import type { Region } from './geometry/polygons';

export const MOST_STROKES = 60;
export const MOST_STROKE_POINTS = 600;

/** The referee's hand. On the table its points are in centimetres; on the screen, shares of the width and height. */
export interface Ink {
  kind: 'pointer' | 'ping' | 'sketch';
  on: 'table' | 'screen';
  /** A ping plays again when this changes. */
  key: number;
  points: readonly Point[];
}

/** Something of a battle that the referee has chosen to show the players. */
export type Shared =
  | { kind: 'ruler'; from: Point; to: Point }
  | { kind: 'reach'; region: Region }
  | { kind: 'sight'; lines: SightLine[] }
  | { kind: 'profile'; side: Side; number: number; name: string; move: number; profile: Profile }
  | { kind: 'odds'; dice: string; odds: AttackOdds };

export type OverlayMark = Ink | Shared;

export const isInk = (mark: OverlayMark): mark is Ink => 'on' in mark;
