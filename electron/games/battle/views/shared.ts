import { enemyOf, unitName } from '#shared/battle/terms';
import type { Battle, Unit } from '#shared/battle/model';
import { formatDicePair } from '#shared/dice';
import { centreOf, distance, type Point } from '#shared/geometry/points';
import type { Shared } from '#shared/overlay';
import type { Share } from '#shared/api/overlay';
import { strikeOf } from '../rules/attack';
import { allowanceOf } from '../rules/move';
import { attackOdds } from '../rules/odds';
import { sightLine } from '../rules/previews';
import { reachOf } from '../routes/reach';
import { findUnit, isOnTable, onTable } from '../rules/units';
import type { KnownBattle } from './history';

const sightTo = (battle: Battle, from: Point, ends: Point[]): Shared => ({
  kind: 'sight',
  lines: ends.filter((end) => distance(end, from) > 0).map((end) => sightLine(battle, from, end)),
});

const centresOf = (units: Unit[]): Point[] => units.map(({ at }) => centreOf(at));

function oddsShared({ state: battle, underWay }: KnownBattle): Shared | null {
  if (underWay?.command.do !== 'attack') return null;
  const { command: attack } = underWay;
  const strike = strikeOf(battle, attack);
  return {
    kind: 'odds',
    dice: `${formatDicePair(strike.dice)}${strike.bonus > 0 ? ` + ${strike.bonus}` : ''}`,
    odds: attackOdds(battle, attack),
  };
}

function unitShared(battle: Battle, unit: Unit, kind: 'profile' | 'reach' | 'sight'): Shared | null {
  const { side, number, profile, at } = unit;
  if (kind === 'profile') return { kind, side, number, name: unitName(unit), move: allowanceOf(battle, unit), profile };
  if (battle.tape || !isOnTable(unit)) return null;
  if (kind === 'reach') return { kind, region: reachOf(battle, unit, [], at[2]) };
  return sightTo(battle, centreOf(at), centresOf(onTable(battle, enemyOf(side))));
}

/** What the TV gets for a share. Hidden units are in none of it: they bend no reach and draw no line. */
export function sharedOf(known: KnownBattle, share: Share): Shared | null {
  if (share.kind === 'odds') return oddsShared(known);
  const battle = known.state;
  if ('unit' in share) {
    const unit = findUnit(battle, share.unit);
    return unit ? unitShared(battle, unit, share.kind) : null;
  }
  const { from, to } = share;
  if (share.kind === 'ruler') return { kind: 'ruler', from, to };
  return sightTo(battle, from, distance(from, to) > 0 ? [to] : centresOf(onTable(battle)));
}
