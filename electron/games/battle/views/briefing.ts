import { describeTrigger } from '#shared/battle/effect-cells';
import { describeEffect } from '#shared/battle/effects';
import { factionsOf, withSideNames } from '#shared/battle/factions';
import { describeGoal } from '#shared/battle/goals';
import type { Battle, CardEvent } from '#shared/battle/model';
import { describeRule } from '#shared/battle/rule-words';
import { forEachSide, unitName } from '#shared/battle/terms';
import type { BattlePlan, BattlePublicView } from '#shared/battle/views';
import { capitalise, list } from '#shared/words';
import { onTable } from '../rules/units';

/** `battle` is as the players know it, so a hidden unit's event is not among these. */
export function planOf({ scene, sides, tape }: BattlePublicView, battle: Battle): BattlePlan {
  const { rules, belief, briefings } = battle;
  const orders = belief && belief.of !== 'public' && briefings?.[belief.of];
  const shown = ({ name, trigger, effect }: CardEvent, troop: string | null): BattlePlan['events'][number] => ({
    name,
    troop,
    trigger: capitalise(describeTrigger(trigger)),
    effect: describeEffect(effect, factionsOf(battle)),
  });
  const owned = onTable(battle).flatMap((unit) =>
    unit.profile.event ? [shown(unit.profile.event, unitName(unit))] : [],
  );
  // Sorted, since the order of the units would say when each joined.
  const sorted = owned.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  const keyOf = (event: BattlePlan['events'][number]): string => JSON.stringify({ ...event, troop: null });
  const ofUnits = sorted.map((event) => {
    const owners = sorted.filter((other) => keyOf(other) === keyOf(event)).flatMap(({ troop }) => troop ?? []);
    return { ...event, troop: list([...new Set(owners)]) };
  });
  const events = [...rules.events.map((event) => shown(event, null)), ...ofUnits];
  const live = battle.specialRules?.filter(({ spent }) => !spent) ?? [];
  return {
    scene,
    hasMap: !tape,
    sides: forEachSide((side) => ({
      player: sides[side].player,
      goals: rules.sides[side].goals.map((goal) => describeGoal(rules, side, goal)),
    })),
    events: [...new Map(events.map((event) => [JSON.stringify(event), event])).values()],
    ...(live.length > 0 && { rules: live.map((rule) => ({ name: rule.name, text: describeRule(battle, rule) })) }),
    turnLimit: rules.turnLimit ?? null,
    ...(orders && { orders: withSideNames(orders, factionsOf(battle)) }),
  };
}
