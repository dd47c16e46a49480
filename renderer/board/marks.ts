import type { Piece, Wall } from '#shared/battle/model';
import type { Shadow } from '#shared/battle/terrain/shadows';
import type { Figure } from '#shared/battle/views';
import type { Point, Pose } from '#shared/geometry/points';
import type { Region } from '#shared/geometry/polygons';

/** `go` is mint, `refuse` orange and dashed, `plain` white. */
export type Tone = 'go' | 'refuse' | 'plain';

/** What a window asks the board to draw besides the scene. Places are in centimetres; line widths and text keep their screen size. */
export type Mark =
  /** An outline round a figure's base. A faint one is a hint of what can be picked. */
  | { kind: 'ring'; figure: string; tone: Tone; faint?: boolean }
  | { kind: 'crosshair'; figure: string }
  /** Runs under the figures. The label sits at its middle. */
  | { kind: 'line'; from: Point; to: Point; tone: Tone; weight: 'thin' | 'normal' | 'heavy'; label?: string }
  /** A ban sign on the spot, with the reason beside it. */
  | { kind: 'blocked'; at: Point; label?: string }
  /** Where a unit can reach. One that is `coming` is painted out of sight, to be ready. */
  | { kind: 'area'; region: Region; coming?: boolean }
  /** Picks out a piece of terrain or a wall that is in the way. */
  | { kind: 'piece'; piece: string }
  /** A ruler along the legs, each of which may bend, with a label for each. */
  | { kind: 'path'; legs: readonly (readonly Point[])[]; labels: readonly string[] }
  /** Where a figure would stand, with an optional callout beside it. */
  | {
      kind: 'ghost';
      figure: Pick<Figure, 'side' | 'silhouette' | 'family' | 'picture' | 'base'>;
      at: Pose;
      tone: Tone;
      label?: string;
    }
  /** Terrain that is being dragged or placed, and is not on the scene's table. */
  | { kind: 'lifted'; terrain: Piece[]; walls: Wall[] }
  /** A line round terrain or along a wall, with handles if it has `grips`. `corner` is the chosen one. */
  | {
      kind: 'outline';
      points: readonly Point[];
      closed: boolean;
      tone: Tone;
      grips?: 'all' | 'corner' | 'turn';
      corner?: number;
      label?: string;
    }
  /** All that can be seen from a point. */
  | { kind: 'sight'; from: Point; shadows: Shadow[] }
  /** Where the legal alternative would stop. */
  | { kind: 'stop'; at: Point };

/** The pointer on the board. Presses that the board uses for panning are not reported. */
export interface BoardPointer {
  /** `menu` is a right click. `cancel` ends a press that will have no `up`. */
  type: 'down' | 'move' | 'up' | 'menu' | 'cancel';
  at: Point;
  /** The figure under the pointer, badge included. */
  figure: string | null;
  /** Screen pixels in a centimetre. */
  scale: number;
  clientX: number;
  clientY: number;
  shiftKey: boolean;
}
