// What attacks have left on the ground. It is made from the events that the viewer knows, and from nothing else.
import type { Battle } from '#shared/battle/model';
import { SHOT_KINDS } from '#shared/battle/shots';
import type { Scar, Scene } from '#shared/battle/views';
import { outerRadius } from '#shared/geometry/bases';
import type { Point } from '#shared/geometry/points';
import { encloses } from '#shared/geometry/polygons';
import { seeded } from '#shared/random';
import { hundredths } from '#shared/hundredths';
import { findUnit } from '../rules/units';
import { eventsOf, type BattleMoment } from './history';
import { sceneOf } from './scene';

/** Older scars go, so that neither the work nor the clutter grows with the game. */
const MOST_SCARS = 30;
const MOST_TURNS = 80;

function scarOf({ entry, before }: BattleMoment): Scar | null {
  const [hit] = eventsOf(entry.events, 'attacked');
  const [primary, target] = hit ? [findUnit(before, hit.primary), findUnit(before, hit.target)] : [];
  if (!hit || !primary || !target) return null;
  // A step's number and a unit's id may both tell of secrets, so neither is in the seed.
  const random = seeded(before.turn * 7919 + hit.faces[0] * 31 + hit.faces[1]);
  const [bearing, reach] = [2 * Math.PI * random(), outerRadius(target.profile.base) * (1.15 + 0.25 * random())];
  const at: Point = [target.at[0] + reach * Math.cos(bearing), target.at[1] + reach * Math.sin(bearing)];
  const heading = (Math.atan2(at[0] - primary.at[0], primary.at[1] - at[1]) * 180) / Math.PI;
  return {
    kind: SHOT_KINDS[primary.profile.silhouette],
    at: [hundredths(at[0]), hundredths(at[1]), Math.round(heading)],
    size: hundredths(3.5 + Math.min(14, hit.damage) / 4),
  };
}

/** The battle's scene with its scars, from the moments that led to it, latest first. */
export function scarredScene(battle: Battle, back: Iterable<BattleMoment>): Scene {
  if (battle.tape) return sceneOf(battle);
  const water = battle.table.terrain.filter(({ kind }) => kind === 'water');
  const scars: Scar[] = [];
  for (const moment of back) {
    if (scars.length === MOST_SCARS || moment.before.turn < Math.max(1, battle.turn - MOST_TURNS)) break;
    const scar = scarOf(moment);
    if (scar && !water.some(({ outline }) => encloses(outline, [scar.at[0], scar.at[1]]))) scars.unshift(scar);
  }
  return { ...sceneOf(battle), scars };
}
