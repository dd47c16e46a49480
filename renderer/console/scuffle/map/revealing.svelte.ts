import { distance, spotOn, type Point } from '#shared/geometry/points';
import { isWithin } from '#shared/geometry/region-edges';
import { brushed } from '#shared/geometry/regions';
import type { MapChange } from '#shared/scuffle/commands';
import { coverFor, roomAt } from '#shared/scuffle/map/rooms';
import type { ScuffleMap } from '#shared/scuffle/model';
import type { BoardPointer } from '../../../board/marks';

export type MapTool = 'markers' | 'rooms' | 'reveal' | 'cover';

/** On the screen, so that zooming in makes for finer work. */
export const BRUSH_PIXELS = 26;

/** Reveals a map and covers it again: a room with a click, or a stroke of the brush with a drag. */
export class Revealing {
  tool = $state<MapTool>('markers');
  /** Where the pointer is, unless it is on a marker or off the table. */
  at = $state.raw<Point | null>(null);
  stroke = $state.raw<Point[] | null>(null);
  #isPressed = false;

  constructor(
    private readonly mapOf: () => ScuffleMap | null,
    private readonly change: (change: MapChange) => unknown,
  ) {
    const map = mapOf();
    if (map?.revealed.length === 0) this.tool = map.table.walls.length > 0 ? 'rooms' : 'reveal';
  }

  get isBrush(): boolean {
    return this.mapOf() !== null && (this.tool === 'reveal' || this.tool === 'cover');
  }

  /** The room that a click would reveal or cover. */
  get room(): { area: Point[][]; isRevealed: boolean } | null {
    return this.tool === 'rooms' && this.at ? this.#roomAt(this.at) : null;
  }

  switchRoomAt(at: Point): void {
    const room = this.#roomAt(at);
    if (!room) return;
    const { area, isRevealed } = room;
    this.change(
      isRevealed ? { do: 'cover', area: coverFor(area, this.mapOf()?.revealed ?? []) } : { do: 'reveal', area },
    );
  }

  /** Returns whether it takes a press. A click on a room is not taken, so that a drag there pans. */
  pointer({ type, at, scale }: BoardPointer): boolean {
    const table = this.mapOf()?.table;
    this.at = table && distance(at, spotOn(table, at)) < 0.1 ? at : null;
    if (!table) return false;
    if (this.isBrush) this.#brush(type, spotOn(table, at), BRUSH_PIXELS / scale);
    else if (type === 'up' && this.#isPressed && this.tool === 'rooms') this.switchRoomAt(at);
    if (type !== 'move') this.#isPressed = type === 'down';
    return this.stroke !== null;
  }

  #brush(type: BoardPointer['type'], at: Point, radius: number): void {
    const { stroke } = this;
    if (type === 'down') this.stroke = this.at && [at];
    else if (type === 'move') {
      if (stroke && distance(stroke.at(-1) ?? at, at) > radius / 4) this.stroke = [...stroke, at];
    } else {
      this.stroke = null;
      const what = this.tool === 'cover' ? 'cover' : 'reveal';
      if (stroke && type === 'up') this.change({ do: what, area: brushed([...stroke, at], radius) });
    }
  }

  #roomAt(at: Point): Revealing['room'] {
    const map = this.mapOf();
    const area = map && roomAt(map.table, at);
    return area && { area, isRevealed: isWithin(map.revealed, at) };
  }
}
