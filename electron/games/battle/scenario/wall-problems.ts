import { factionOf } from '#shared/battle/factions';
import { withPlan } from '#shared/battle/scenario-edits';
import type { Scenario, Unit } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import { lengthAcross, zoneBox, zoneOutline } from '#shared/battle/zones';
import { boxCentre, centreOf } from '#shared/geometry/points';
import { count } from '#shared/words';
import { checkPlace } from '../rules/deployment';
import { armyOf } from '../rules/units';
import type { ProblemWithFix } from './problem';
import type { ReachableArea } from './reachable-area';
import { setOut, withReadyUnitAt } from './ready-units';
import { isLockedShut, openPlace, areaLeadingToEnemy, withDoorsUnlocked } from './access';

const DOORS_STAY_SHUT = 'Only you can open a locked door: the computer and the lab never do.';

const reachesZone = ({ table, rules }: Scenario, side: Side, area: ReachableArea): boolean =>
  area.reachesInto(zoneOutline(table, rules.sides[side].zone));

const DEEPER_CM = 5;
const DEEPEST_SHARE = 1 / 3;

/** A map's margin may fill a whole zone. A deeper one takes in as much of the inside as the zone was meant to have. */
function deepening(scenario: Scenario, side: Side, area: ReachableArea): NonNullable<ProblemWithFix['fix']>[] {
  const { edge, depth } = scenario.rules.sides[side].zone;
  const across = lengthAcross(scenario.table, edge);
  const deepened = (to: number): Scenario => withPlan(scenario, side, { zone: { edge, depth: to } });
  for (let margin = depth + DEEPER_CM; margin + depth <= across * DEEPEST_SHARE; margin += DEEPER_CM) {
    if (!reachesZone(deepened(margin), side, area)) continue;
    return [{ label: `Deepen ${factionOf(scenario, side).whose} zone`, apply: () => deepened(margin + depth) }];
  }
  return [];
}

function keptApart(scenario: Scenario, areas: Record<Side, ReachableArea>): ProblemWithFix {
  const unlocked = { ...scenario, table: withDoorsUnlocked(scenario.table) };
  const byDoors = reachesZone(unlocked, 'red', areaLeadingToEnemy(unlocked, 'red'));
  const [fix] = byDoors
    ? [{ label: 'Unlock every door', apply: () => unlocked }]
    : SIDES.flatMap((side) => deepening(scenario, side, areas[side]));
  const barrier = scenario.table.walls.length > 0 ? 'Walls keep' : 'Impassable terrain keeps';
  return {
    id: 'kept-apart',
    title: `${byDoors ? 'Locked doors keep' : barrier} the sides apart`,
    text: byDoors ? DOORS_STAY_SHUT : 'No way leads from one zone to the other.',
    place: { tab: 'terrain', at: boxCentre(zoneBox(scenario.table, scenario.rules.sides.red.zone)) },
    mild: true,
    ...(fix && { fix }),
  };
}

function letOut(scenario: Scenario, side: Side, units: Unit[], area: ReachableArea): Scenario {
  return units.reduce((before, unit) => {
    const at = openPlace(setOut(before), unit, area) ?? unit.at;
    return withReadyUnitAt(before, side, unit.id, at);
  }, scenario);
}

function walledIn(scenario: Scenario, side: Side, area: ReachableArea): ProblemWithFix[] {
  const battle = setOut(scenario);
  const units = armyOf(battle, side).filter(
    (unit) => !area.reachesPoint(centreOf(unit.at)) && checkPlace(battle, unit, unit.at).length === 0,
  );
  const [first] = units;
  if (!first) return [];
  const { tag } = factionOf(scenario, side);
  const hasDoors = scenario.table.walls.some(isLockedShut);
  return [
    {
      id: `walled-in:${side}`,
      title: `${count(units.length, `${tag} unit is`, `${tag} units are`)} walled in`,
      text: `No way leads from there to the enemy’s zone.${hasDoors ? ` ${DOORS_STAY_SHUT}` : ''}`,
      place: { tab: 'deployment', at: centreOf(first.at) },
      mild: true,
      fix: { label: 'Move into the open', apply: () => letOut(scenario, side, units, area) },
    },
  ];
}

export function wallProblems(scenario: Scenario): ProblemWithFix[] {
  const { walls, terrain } = scenario.table;
  if (walls.length === 0 && terrain.every(({ going }) => going !== 'impassable')) return [];
  const areas = { red: areaLeadingToEnemy(scenario, 'red'), blue: areaLeadingToEnemy(scenario, 'blue') };
  if (!reachesZone(scenario, 'red', areas.red)) return [keptApart(scenario, areas)];
  return SIDES.flatMap((side) => walledIn(scenario, side, areas[side]));
}
