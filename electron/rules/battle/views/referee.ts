import type { Attack } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { forEachSide, type Side } from '#shared/battle/terms';
import type { AttackPlan, BattleView } from '#shared/battle/views';
import { formatDicePair } from '#shared/dice';
import { centreOf } from '#shared/geometry/points';
import { sightPairs, strikeOf } from '../attack';
import { checkEnlisting, limitsOf } from '../forces';
import { allowanceOf } from '../move';
import { oddsOf } from '../odds';
import { sightLine } from '../previews';
import { checkJoining, mostSupport } from '../support';
import { findUnit, idsOf, isCrippled, isOnTable, onTable, unitOf } from '../units';
import { progressOf } from '../victory';
import { actionShown } from './action';
import { cardShown } from './card';
import { eventsOf, sinceLastAction, type BattleGame } from './history';
import { reasonShown } from './reason';
import { rollShown } from './roll';
import { sceneOf } from './scene';

function planOf(battle: Battle, attack: Attack): AttackPlan {
  const primary = unitOf(battle, attack.primary);
  const target = unitOf(battle, attack.target);
  const attackers = [primary, ...attack.support.map((id) => unitOf(battle, id))];
  const bystanders = onTable(battle, primary.side).filter((unit) => unit !== target && !attackers.includes(unit));
  const strike = strikeOf(battle, attack);
  const doubles = isCrippled(primary) ? null : primary.profile.doubles;
  return {
    dice: formatDicePair(strike.dice),
    cover: strike.cover,
    odds: oddsOf(strike, { ...target, recovery: target.profile.recovery }, doubles),
    lines: sightPairs(battle, attackers, target).map(([from, to]) => ({
      ...sightLine(battle, centreOf(from.at), centreOf(to.at)),
      ends: [from.id, to.id],
    })),
    joiners: Object.fromEntries(bystanders.map((unit) => [unit.id, checkJoining(battle, unit, attackers, target)])),
    mostSupport: idsOf(mostSupport(battle, primary, target)),
  };
}

function goneOn(game: BattleGame, step: number): Record<string, number> {
  const sought = new Set(idsOf(game.timeline.stateAt(step).units.filter((unit) => !isOnTable(unit))));
  const turns: Record<string, number> = {};
  for (const { entry, before } of game.timeline.back(step)) {
    if (sought.size === 0) break;
    for (const event of entry.events) {
      if (event.is !== 'destroyed' && event.is !== 'exited' && event.is !== 'unit-set') continue;
      if (findUnit(before, event.unit)?.status === 'on-table' && sought.delete(event.unit))
        turns[event.unit] = before.turn;
    }
  }
  return turns;
}

function setUpOf(battle: Battle, side: Side): NonNullable<BattleView['setUp']>[Side] {
  const barred = battle.roster.flatMap((profile) =>
    checkEnlisting(battle, side, profile)
      .slice(0, 1)
      .map(({ title }): [string, string] => [profile.name, title]),
  );
  return { limits: limitsOf(battle, side), barred: Object.fromEntries(barred) };
}

/** The battle as the referee sees it: now, or as it was at an earlier step. */
export function refereeView(game: BattleGame, earlier?: number): BattleView {
  const live = earlier === undefined;
  const step = Math.min(earlier ?? Infinity, game.timeline.cursor);
  const battle = game.timeline.stateAt(step);
  const command = live ? game.underWay?.command : undefined;
  const effects = sinceLastAction(game, step).flatMap(({ entry }) => eventsOf(entry.events, 'effect-began'));
  return {
    battle,
    scene: sceneOf(battle),
    progress: forEachSide((side) => progressOf(battle, side)),
    allowances: Object.fromEntries(battle.units.map((unit) => [unit.id, allowanceOf(unit)])),
    goneOn: goneOn(game, step),
    card: cardShown(game, step, live),
    roll: rollShown(game, step, live),
    action: actionShown(game, step, live),
    attack: command?.do === 'attack' ? planOf(battle, command) : null,
    reason: reasonShown(game, step),
    setUp: battle.phase === 'set-up' ? forEachSide((side) => setUpOf(battle, side)) : null,
    notes: effects.flatMap(({ name, note }) => (note === null ? [] : [`${name ?? 'Doubles'}: ${note}`])),
  };
}
