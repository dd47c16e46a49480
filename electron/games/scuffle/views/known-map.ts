// What the players know of a scuffle's map: the parts that are revealed, and who stands in them.
import type { Table } from '#shared/battle/model';
import type { Entry } from '#shared/game/record';
import type { Point } from '#shared/geometry/points';
import { isWithin } from '#shared/geometry/region-edges';
import { areaOf, differenceOf, intersectionOf, rectangleOver } from '#shared/geometry/regions';
import { isSame } from '#shared/same';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { knownTable } from '#shared/scuffle/map/known-table';
import { newPlaces } from '#shared/scuffle/map/markers';
import type { Scuffle, ScuffleMap } from '#shared/scuffle/model';
import { maskedPicture } from '../../../engine/masked-pictures';
import type { Timeline } from '../../../engine/timeline';

type ScuffleTimeline = Timeline<Scuffle, ScuffleCommand, ScuffleEvent>;

/** Less than this, in square centimetres, is left by rounding alone. */
const LEAST_AREA = 0.5;

/** What is revealed of the map's table now, or was when it was last in use. */
function latestRevealed(map: ScuffleMap, timeline: ScuffleTimeline): Point[][] {
  let other: Table | undefined;
  for (let step = timeline.cursor; step >= 0; step--) {
    const later = timeline.stateAt(step).map;
    if (!later || later.table === other) continue;
    if (isSame(later.table, map.table)) return later.revealed;
    other = later.table;
  }
  return map.revealed;
}

const tables = new WeakMap<object, { of: Table; table: Table; isWhole: boolean }>();

function knownMap({ id, table: whole, markerSize }: ScuffleMap, revealed: Point[][]): ScuffleMap {
  let kept = tables.get(revealed);
  if (kept?.of !== whole) {
    const isWhole = differenceOf([rectangleOver(whole)], revealed).length === 0;
    kept = { of: whole, table: knownTable(whole, revealed), isWhole };
    tables.set(revealed, kept);
  }
  const { width, height, picture: source } = whole;
  const picture = source && (kept.isWhole ? source : maskedPicture(id, { source, width, height, revealed }));
  // The same table each time, so that it is not sent again.
  if (picture !== kept.table.picture) kept.table = { ...kept.table, picture };
  return { id: 'known', name: '', table: kept.table, revealed, markerSize };
}

/** Adds the map to a known state. What has been covered since is covered at every step. */
export function withKnownMap(known: Scuffle, { map }: Scuffle, timeline: ScuffleTimeline): Scuffle {
  if (!map) return known;
  const latest = latestRevealed(map, timeline);
  const revealed = latest === map.revealed ? latest : intersectionOf(map.revealed, latest);
  const markers = [...known.markers, ...newPlaces({ ...known, map })].filter(({ at }) => isWithin(revealed, at));
  return { ...known, map: knownMap(map, revealed), markers };
}

/** The step, if it takes one, by which a game that ends at `step` keeps covered all that is covered now. */
export function coveringAt(step: number, timeline: ScuffleTimeline): Entry<ScuffleCommand, ScuffleEvent>[] {
  const { map } = timeline.stateAt(step);
  const area = map ? differenceOf(map.revealed, latestRevealed(map, timeline)) : [];
  if (!area.some((part) => areaOf(part) > LEAST_AREA)) return [];
  const change = { do: 'cover', area } as const;
  return [{ command: change, events: [{ is: 'changed', change }], waived: [], answers: {}, prompted: false }];
}
