// The steps on which a battle turned. They are found in the events that the viewer knows, and in nothing else.
import type { BattleEvent } from '#shared/battle/events';
import { factionOf } from '#shared/battle/factions';
import { usesObjectives } from '#shared/battle/goals';
import type { Battle, Unit } from '#shared/battle/model';
import { MOST_TURNING_POINTS, weightiest, type TurningPoint } from '#shared/campaign/journal';
import { centreOf } from '#shared/geometry/points';
import { capitalise, isolate, list, sentence } from '#shared/words';
import { objectivesOf } from '../rules/objectives';
import { findUnit, isCrippled } from '../rules/units';
import { eventsOf, type BattleMoment } from './history';
import { scarredScene } from './scars';
import { called } from './sentences';

/** An attack weighs a little more for each point of damage. */
const WEIGHTS = { loss: 100, exit: 80, objective: 60, rule: 55, arrival: 50, crippling: 30, hardestHit: 10 };

interface Deed {
  text: string;
  weight: number;
  unit?: Unit;
}

function fateIn(event: BattleEvent): Unit['status'] | undefined {
  if (event.is === 'destroyed' || event.is === 'exited') return event.is;
  return event.is === 'unit-set' ? event.changes.status : undefined;
}

/** A unit that the referee has brought back since was no loss. */
function departures({ entry, before, after }: BattleMoment, end: Battle): Deed[] {
  return entry.events.flatMap((event) => {
    const fate = fateIn(event);
    const unit = 'unit' in event && typeof event.unit === 'string' && findUnit(after, event.unit);
    if (!unit || (fate !== 'destroyed' && fate !== 'exited')) return [];
    if (findUnit(before, unit.id)?.status === fate || findUnit(end, unit.id)?.status !== fate) return [];
    const name = called(after, unit.id);
    if (fate === 'exited') return { text: `${name} got off the table`, weight: WEIGHTS.exit, unit };
    const killer = unit.attackedBy !== undefined && findUnit(after, unit.attackedBy);
    const text = killer && killer.side !== unit.side ? `${called(after, killer.id)} destroyed ${name}` : `${name} fell`;
    return { text, weight: WEIGHTS.loss, unit };
  });
}

function hits({ entry, before, after }: BattleMoment, hardest: BattleEvent | undefined): Deed[] {
  return eventsOf(entry.events, 'attacked').flatMap((event) => {
    const [was, unit] = [findUnit(before, event.target), findUnit(after, event.target)];
    if (!unit || !findUnit(after, event.primary)) return [];
    const [by, target, { damage }] = [called(after, event.primary), called(after, unit.id), event];
    if (isCrippled(after, unit) && !(was && isCrippled(before, was)))
      return { text: `${by} crippled ${target} with a hit of ${damage}`, weight: WEIGHTS.crippling + damage / 2, unit };
    const text = `${by} hit ${target} for ${damage}, the hardest blow of the battle`;
    return event === hardest && damage > 0 ? { text, weight: WEIGHTS.hardestHit, unit } : [];
  });
}

const PLACING: readonly BattleEvent['is'][] = ['moved', 'arrived', 'unit-set', 'destroyed', 'exited', 'unit-removed'];

/**
 * A double-blind step with only the comings and goings that were seen. Any other unit stands all through it where it
 * was last known to be, since coming into sight or dropping out of it takes no ground.
 */
function asWitnessed({ entry: { events }, before, after }: BattleMoment): [Battle, Battle] {
  if (!after.belief) return [before, after];
  const isPlaced = ({ id }: Unit): boolean =>
    events.some((event) =>
      event.is === 'unit-added'
        ? event.unit.id === id
        : PLACING.includes(event.is) && 'unit' in event && event.unit === id,
    );
  const latest = new Map([...before.units, ...after.belief.remembered, ...after.units].map((unit) => [unit.id, unit]));
  const still = [...latest.values()].filter((unit) => !isPlaced(unit));
  const seen = (battle: Battle): Battle => ({ ...battle, units: [...still, ...battle.units.filter(isPlaced)] });
  return [seen(before), seen(after)];
}

function captures(moment: BattleMoment): Deed[] {
  const [before, after] = asWitnessed(moment);
  if (!usesObjectives(after.rules)) return [];
  const earlier = objectivesOf(before);
  return objectivesOf(after).flatMap(({ id, name, holder }) => {
    if (!holder || holder === earlier.find((each) => each.id === id)?.holder) return [];
    const isNamed = after.table.terrain.some((piece) => piece.id === id && piece.name);
    const place = isNamed || /\d$/.test(name) ? isolate(name) : `the ${name.toLowerCase()}`;
    return { text: `${factionOf(after, holder).name} took ${place}`, weight: WEIGHTS.objective };
  });
}

function surprises({ entry: { events }, after }: BattleMoment): Deed[] {
  const arrived = eventsOf(events, 'arrived').flatMap(({ unit }) => findUnit(after, unit) ?? []);
  const names = list(arrived.map(({ id }) => called(after, id)));
  return [
    ...eventsOf(events, 'rule-fired').map(({ name }) => ({ text: isolate(name), weight: WEIGHTS.rule })),
    ...(arrived.length > 0 ? [{ text: `${names} arrived`, weight: WEIGHTS.arrival, unit: arrived[0] }] : []),
  ];
}

/** `moments` are all of the battle's, earliest first. What is done again in the same words counts for less each time. */
export function turningPointsOf(moments: readonly BattleMoment[], end: Battle): TurningPoint[] {
  const [hardest] = moments
    .flatMap(({ entry }) => eventsOf(entry.events, 'attacked'))
    .sort((a, b) => b.damage - a.damage);
  const times = new Map<string, number>();
  const found = moments.flatMap((moment, index) => {
    if (moment.before.turn === 0) return [];
    const deeds = [...surprises(moment), ...hits(moment, hardest), ...departures(moment, end), ...captures(moment)];
    if (deeds.length === 0) return [];
    const text = deeds.map((deed) => sentence(capitalise(deed.text))).join(' ');
    const time = (times.get(text) ?? 0) + 1;
    times.set(text, time);
    const weight = Math.max(...deeds.map((deed) => deed.weight));
    const isLoss = weight === WEIGHTS.loss;
    return {
      moment,
      index,
      text,
      weight: isLoss ? weight : weight / time,
      unit: deeds.findLast(({ unit }) => unit)?.unit,
    };
  });
  return weightiest(found, MOST_TURNING_POINTS).map(({ moment: { before, after }, index, text, weight, unit }) => ({
    when: `Turn ${before.turn}`,
    text,
    weight,
    ...(!after.tape && {
      scene: scarredScene(after, moments.slice(0, index + 1).reverse()),
      ...(unit && { spot: centreOf(unit.at) }),
    }),
  }));
}
