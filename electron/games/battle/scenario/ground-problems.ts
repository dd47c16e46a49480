// Whether each side has room to deploy, and can get from there to where it must go.
import { factionOf } from '#shared/battle/factions';
import { needsObjectives } from '#shared/battle/goals';
import { rosterOf } from '#shared/battle/roster-copy';
import { withPlan } from '#shared/battle/scenario-edits';
import type { Scenario, Profile } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import { lengthAcross, zoneBox } from '#shared/battle/zones';
import { extent, footprint, shapesMeet, type Base, type Shape } from '#shared/geometry/bases';
import { boxAround, boxCentre, boxesMeet, TOLERANCE, type Box } from '#shared/geometry/points';
import { shownLength } from '#shared/shown-lengths';
import { count, list } from '#shared/words';
import { meetsImpassable } from '../ground/collisions';
import type { ProblemWithFix } from './problem';
import { ReachableArea } from './reachable-area';
import { isOffTable, pieceName } from './terrain-problems';

const MOST_PLACES = 6000;

const narrowest = (base: Base): number => ('diameter' in base ? base.diameter : Math.min(base.width, base.depth));

/** The troops that the side may field. */
export function troopsOf(scenario: Scenario, side: Side): Profile[] {
  const { rules, readyForces } = scenario;
  const { fixed, limits } = rules.sides[side];
  return rosterOf(scenario, side).filter(({ name, type }) =>
    fixed ? readyForces[side].some(({ profile }) => profile === name) : type !== 'W' || limits.walkers > 0,
  );
}

const slimmestOf = (scenario: Scenario, side: Side): Base | undefined =>
  troopsOf(scenario, side)
    .map(({ base }) => base)
    .sort((a, b) => narrowest(a) - narrowest(b))[0];

function zoneOf({ table, rules }: Scenario, side: Side): Box {
  const { left, top, right, bottom } = zoneBox(table, rules.sides[side].zone);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(table.width, right),
    bottom: Math.min(table.height, bottom),
  };
}

/** How many such bases fit when they are packed in from a corner, up to the side's limit. */
function roomFor(scenario: Scenario, side: Side, base: Base): number {
  const wanted = scenario.rules.sides[side].limits.units;
  const { left, top, right, bottom } = zoneOf(scenario, side);
  const step = Math.max(0.5, Math.sqrt(((right - left) * (bottom - top)) / MOST_PLACES));
  const placed: { shape: Shape; box: Box }[] = [];
  for (const degrees of 'diameter' in base ? [0] : [0, 90]) {
    const half = extent(footprint(base, [0, 0, degrees]));
    for (let y = top + half.bottom; y <= bottom - half.bottom + TOLERANCE; y += step) {
      for (let x = left + half.right; x <= right - half.right + TOLERANCE; x += step) {
        if (placed.length >= wanted) return wanted;
        const shape = footprint(base, [x, y, degrees], TOLERANCE);
        const box = extent(shape);
        if (placed.some((other) => boxesMeet(box, other.box) && shapesMeet(shape, other.shape))) continue;
        if (!meetsImpassable(scenario.table, shape)) placed.push({ shape, box });
      }
    }
  }
  return placed.length;
}

function crowdedZone(scenario: Scenario, side: Side, base: Base): ProblemWithFix[] {
  const { limits, zone, fixed } = scenario.rules.sides[side];
  const room = fixed ? Infinity : roomFor(scenario, side, base);
  if (room >= limits.units) return [];
  const across = lengthAcross(scenario.table, zone.edge);
  const deeper = [5, 10, 20]
    .map((more) => zone.depth + more)
    .filter((depth) => depth <= across / 2)
    .map((depth) => ({ depth, scenario: withPlan(scenario, side, { zone: { ...zone, depth } }) }))
    .find((tried) => roomFor(tried.scenario, side, base) >= limits.units);
  return [
    {
      id: `no-room:${side}`,
      title: `${factionOf(scenario, side).whose} zone has ${room === 0 ? 'no' : 'too little'} room`,
      text: `It must take ${count(limits.units, 'unit')}, and has room for ${room === 0 ? 'none' : `about ${room}`}.`,
      place: { tab: 'deployment', at: boxCentre(zoneOf(scenario, side)) },
      ...(deeper && { fix: { label: `Make it ${shownLength(deeper.depth)} deep`, apply: () => deeper.scenario } }),
    },
  ];
}

function sharedZones(scenario: Scenario): ProblemWithFix[] {
  const [red, blue] = [zoneOf(scenario, 'red'), zoneOf(scenario, 'blue')];
  const both = {
    left: Math.max(red.left, blue.left),
    top: Math.max(red.top, blue.top),
    right: Math.min(red.right, blue.right),
    bottom: Math.min(red.bottom, blue.bottom),
  };
  if (both.left >= both.right || both.top >= both.bottom) return [];
  const text = 'Enemies may be deployed side by side.';
  return [
    {
      id: 'zones-overlap',
      title: 'The zones overlap',
      text,
      place: { tab: 'deployment', at: boxCentre(both) },
      mild: true,
    },
  ];
}

function shutExits(scenario: Scenario, side: Side, area: ReachableArea): ProblemWithFix[] {
  return scenario.rules.sides[side].exits
    .filter((edge) => !area.reachesEdge(edge))
    .map((edge) => ({
      id: `exit-shut:${side}:${edge}`,
      title: `${factionOf(scenario, side).name} cannot reach the ${edge} edge`,
      text: 'Impassable terrain or walls leave no gap that its narrowest base can pass.',
      place: { tab: 'terrain', at: boxCentre(zoneBox(scenario.table, { edge, depth: 2 })) },
    }));
}

function shutObjectives(scenario: Scenario, areas: Map<Side, ReachableArea>): ProblemWithFix[] {
  const { table, rules } = scenario;
  const seekers = [...areas].filter(([side]) => rules.sides[side].goals.some(needsObjectives));
  return table.terrain.flatMap((piece): ProblemWithFix[] => {
    if (!piece.objective || isOffTable(table, piece.outline)) return [];
    const barred = seekers
      .filter(([, area]) => !area.reachesInto(piece.outline))
      .map(([side]) => factionOf(scenario, side).name);
    if (barred.length === 0) return [];
    const solid = piece.going === 'impassable';
    const terrain = table.terrain.map((each) => (each === piece ? { ...piece, going: 'rough' as const } : each));
    const why = solid ? 'it is impassable' : 'impassable terrain or walls leave no gap wide enough';
    return [
      {
        id: `objective-shut:${piece.id}`,
        title: 'An objective cannot be reached',
        text: `${list(barred)} cannot get into ${pieceName(piece)}: ${why}.`,
        place: { tab: 'terrain', at: boxCentre(boxAround(piece.outline)), piece: piece.id },
        ...(solid && { fix: { label: 'Make it rough', apply: () => ({ ...scenario, table: { ...table, terrain } }) } }),
      },
    ];
  });
}

export function groundProblems(scenario: Scenario): ProblemWithFix[] {
  const problems = sharedZones(scenario);
  const areas = new Map<Side, ReachableArea>();
  for (const side of SIDES) {
    const base = slimmestOf(scenario, side);
    if (!base) continue;
    const crowded = crowdedZone(scenario, side, base);
    problems.push(...crowded);
    const { exits, goals } = scenario.rules.sides[side];
    if (crowded.length > 0 || (exits.length === 0 && !goals.some(needsObjectives))) continue;
    const area = new ReachableArea(scenario.table, narrowest(base), zoneOf(scenario, side), exits);
    areas.set(side, area);
    problems.push(...shutExits(scenario, side, area));
  }
  return [...problems, ...shutObjectives(scenario, areas)];
}
