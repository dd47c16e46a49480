import type { Share } from '#shared/api/overlay';
import type { Battle } from '#shared/battle/model';
import { centreOf, distance, type Point } from '#shared/geometry/points';
import type { Shared } from '#shared/overlay';
import { sightLine } from '../rules/previews';
import { onTable } from '../rules/units';
import type { KnownBattle } from './history';

const sightTo = (battle: Battle, from: Point, ends: Point[]): Shared => ({
  kind: 'sight',
  lines: ends.filter((end) => distance(end, from) > 0).map((end) => sightLine(battle, from, end)),
});

/** What the TV gets for a share. No line is drawn to a hidden unit. */
export function sharedOf({ state: battle }: KnownBattle, { kind, from, to }: Share): Shared {
  if (kind === 'ruler') return { kind, from, to };
  return sightTo(battle, from, distance(from, to) > 0 ? [to] : onTable(battle).map(({ at }) => centreOf(at)));
}
