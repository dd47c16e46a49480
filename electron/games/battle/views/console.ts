import type { Attack } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { rosterOf } from '#shared/battle/roster-copy';
import { forEachSide, type Side } from '#shared/battle/terms';
import type { AttackPlan, BattleView } from '#shared/battle/views';
import { formatDicePair } from '#shared/dice';
import { centreOf } from '#shared/geometry/points';
import { isolate } from '#shared/words';
import { sightPairs, strikeOf } from '../rules/attack';
import { checkEnlisting, isShortHanded, limitsOf } from '../rules/forces';
import { allowanceOf } from '../rules/move';
import { objectivesOf } from '../rules/objectives';
import { attackOdds } from '../rules/odds';
import { sightLine } from '../rules/previews';
import { changedGoals } from '../rules/short-handed';
import { checkJoining, mostSupport } from '../rules/support';
import { findUnit, idsOf, isInReserve, isOnTable, onTable, unitOf } from '../rules/units';
import { actionShown } from './action';
import { bulletinOf } from './bulletin';
import { cardShown } from './card';
import { eventsOf, sinceLastAction, type KnownBattle } from './history';
import { reasonShown } from './reason';
import { rollShown } from './roll';
import { scarredScene } from './scars';

export function attackPlanOf(battle: Battle, attack: Attack): AttackPlan {
  const primary = unitOf(battle, attack.primary);
  const target = unitOf(battle, attack.target);
  const attackers = [primary, ...attack.support.map((id) => unitOf(battle, id))];
  const bystanders = onTable(battle, primary.side).filter((unit) => unit !== target && !attackers.includes(unit));
  const withoutBystanders = {
    ...battle,
    units: battle.units.filter((unit) => !unit.hidden || attackers.includes(unit)),
  };
  const strike = strikeOf(battle, attack);
  return {
    dice: formatDicePair(strike.dice),
    cover: strike.cover,
    odds: attackOdds(battle, attack),
    lines: (battle.tape ? [] : sightPairs(battle, attackers, target)).map(([from, to]) => ({
      ...sightLine(battle, centreOf(from.at), centreOf(to.at)),
      ends: [from.id, to.id],
    })),
    joiners: Object.fromEntries(bystanders.map((unit) => [unit.id, checkJoining(battle, unit, attackers, target)])),
    // One key adds them all, and must not give a hidden unit away.
    mostSupport: idsOf(mostSupport(withoutBystanders, primary, target)),
  };
}

function goneOn(known: KnownBattle): Record<string, number> {
  const sought = new Set(idsOf(known.state.units.filter((unit) => !isOnTable(unit) && !isInReserve(unit))));
  const turns: Record<string, number> = {};
  for (const { entry, before } of known.back()) {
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
  const barred = rosterOf(battle, side).flatMap((profile) =>
    checkEnlisting(battle, side, profile)
      .slice(0, 1)
      .map(({ title }): [string, string] => [profile.name, title]),
  );
  const shortHanded = isShortHanded(battle, side) ? changedGoals(battle) : null;
  return { limits: limitsOf(battle, side), barred: Object.fromEntries(barred), shortHanded };
}

/** What the console draws. A step that is halted is left out, since it cannot be taken further. */
export function consoleView(viewed: KnownBattle): BattleView {
  const known = viewed.halted ? { ...viewed, underWay: null } : viewed;
  const { state: battle } = known;
  const command = known.underWay?.command;
  const effects = sinceLastAction(known).flatMap(({ entry }) => [
    ...eventsOf(entry.events, 'effect-began'),
    ...eventsOf(entry.events, 'rule-noted'),
  ]);
  return {
    battle,
    scene: scarredScene(battle, known.back()),
    progress: known.score(),
    allowances: Object.fromEntries(battle.units.map((unit) => [unit.id, allowanceOf(battle, unit)])),
    goneOn: goneOn(known),
    card: cardShown(known),
    roll: rollShown(known),
    action: actionShown(known),
    attack: command?.do === 'attack' ? attackPlanOf(battle, command) : null,
    setUp: battle.phase === 'set-up' ? forEachSide((side) => setUpOf(battle, side)) : null,
    notes: effects.flatMap(({ name, note }) =>
      note === null ? [] : [`${isolate(name ?? 'Doubles')}: ${isolate(note)}`],
    ),
    reason: reasonShown(known),
    ...bulletinOf(known),
    objectives: objectivesOf(battle),
    ...(known.hindsight && { hindsight: known.hindsight() }),
  };
}
