import { isSpecialEvent, type BattleEvent, type EventOf } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { withPlan } from '#shared/battle/scenario-edits';
import { isUndisclosed } from '#shared/battle/secrets';
import { changedTable, pinsAfter } from '#shared/battle/terrain/change';
import { forEachSide, SIDES } from '#shared/battle/terms';
import { applySpecial } from './special/apply';
import { findUnit, unitOf } from './units';

const WITHOUT_TOKEN = { yellow: { yellow: false }, red: { red: false }, both: { yellow: false, red: false } };

/**
 * A spread would do the same, but V8 gives its copies new hidden classes, and so slows every function that reads a
 * battle or a unit.
 */
const amended = <T extends object>(from: T, changes: Partial<T>): T => Object.assign({}, from, changes);

function change(battle: Battle, ids: readonly string[], changes: (unit: Unit) => Partial<Unit>): Battle {
  return amended(battle, {
    units: battle.units.map((unit) => (ids.includes(unit.id) ? amended(unit, changes(unit)) : unit)),
  });
}

const withGoals = (battle: Battle, eased: EventOf<'forces-fixed'>['goals']): Battle =>
  SIDES.reduce((after, side) => (eased?.[side] ? withPlan(after, side, { goals: eased[side] }) : after), battle);

/** Its id may be given to another unit, which must not inherit its attacks. */
function without(battle: Battle, id: string): Battle {
  const forget = ({ attackedBy, ...unit }: Unit): Unit =>
    attackedBy && attackedBy !== id ? { ...unit, attackedBy } : unit;
  const gone = findUnit(battle, id);
  // A unit that is taken out unseen never counted towards the enemy's goal.
  const starting =
    gone && isUndisclosed(gone) && !gone.late
      ? { ...battle.starting, [gone.side]: Math.max(0, battle.starting[gone.side] - 1) }
      : battle.starting;
  return amended(battle, { starting, units: battle.units.filter((unit) => unit.id !== id).map(forget) });
}

function hiding(battle: Battle, { unit: id, closeUp }: EventOf<'unit-hidden'>): Battle {
  const { side, number } = unitOf(battle, id);
  const units = battle.units.map((unit) => {
    if (unit.id === id) return { ...unit, hidden: true, number: 0 };
    return closeUp && unit.side === side && unit.number > number ? { ...unit, number: unit.number - 1 } : unit;
  });
  return amended(battle, { units });
}

/** It goes to the end of the list, whose order must not depend on when it was hidden. */
function revealing(battle: Battle, { unit: id, number }: EventOf<'unit-revealed'>): Battle {
  const found = { ...unitOf(battle, id), number };
  delete found.hidden;
  return amended(battle, { units: [...battle.units.filter((unit) => unit.id !== id), found] });
}

function sighting(battle: Battle, { watcher, changes }: EventOf<'sighted'>): Battle {
  const news = new Map(changes.map(({ unit, sighting: now }) => [unit, now]));
  return change(battle, [...news.keys()], ({ id, sightings }) => {
    const { [watcher]: _, ...others } = sightings ?? {};
    const now = news.get(id);
    return { sightings: now ? { ...others, [watcher]: now } : others };
  });
}

function pinning(battle: Battle, { pin }: EventOf<'pin-set'>): Battle {
  const { pins = [] } = battle;
  const place = pins.findIndex(({ id }) => id === pin.id);
  return amended(battle, { pins: place < 0 ? [...pins, pin] : pins.with(place, pin) });
}

function holding(battle: Battle, { piece, side: holder }: EventOf<'holder-set'>): Battle {
  const holders = forEachSide((side) => [
    ...(battle.holders?.[side].filter((id) => id !== piece) ?? []),
    ...(side === holder ? [piece] : []),
  ]);
  return amended(battle, { holders, ...(battle.doubted && { doubted: battle.doubted.filter((id) => id !== piece) }) });
}

/** Without what was noted of the phase that is ending. */
function afresh(battle: Battle): Battle {
  if (!battle.recovered && !battle.acted) return battle;
  const next = { ...battle, ...(battle.recovered && { recovered: false }) };
  if (next.acted) delete next.acted;
  return next;
}

export function apply(battle: Battle, event: BattleEvent): Battle {
  if (isSpecialEvent(event)) return applySpecial(battle, event);
  switch (event.is) {
    case 'unit-added':
      return amended(battle, { units: [...battle.units, event.unit] });
    case 'unit-removed':
      return without(battle, event.unit);
    case 'unit-set':
      return change(battle, [event.unit], () => event.changes);
    case 'table-set':
      return {
        ...battle,
        table: changedTable(battle.table, event.change),
        ...(battle.pins && { pins: pinsAfter(battle.pins, event.change) }),
      };
    case 'placing-set':
      return amended(battle, { placing: event.pieces ?? undefined });
    case 'said-ready':
      return {
        ...battle,
        ready: SIDES.filter((side) => (side === event.side ? event.ready : battle.ready?.includes(side))),
      };
    case 'forces-fixed':
      return { ...withGoals(battle, event.goals), starting: event.starting };
    case 'turn-began':
      return amended(afresh(battle), { side: event.side, turn: event.turn, phase: 'event' });
    case 'phase-began':
      return amended(afresh(battle), event.acted ? { phase: event.phase, acted: event.acted } : { phase: event.phase });
    case 'recovery-ended':
      return amended(battle, { recovered: true });
    case 'card-drawn':
      return battle.drawn.includes(event.card) ? battle : amended(battle, { drawn: [...battle.drawn, event.card] });
    case 'deck-reshuffled':
      return amended(battle, { drawn: [] });
    case 'moved':
      return change(battle, [event.unit], (unit) => ({ at: event.path.at(-1) ?? unit.at }));
    case 'exited':
      return change(battle, [event.unit], () => ({ status: 'exited' }));
    case 'attacked':
      return change(battle, [event.target], (unit) => ({
        temporary: unit.temporary + event.damage,
        attackedBy: event.primary,
      }));
    case 'tokens-placed':
      return change(battle, event.units, () => (event.token === 'red' ? { red: true } : { yellow: true }));
    case 'tokens-removed':
      return change(battle, event.units, () => WITHOUT_TOKEN[event.token]);
    case 'damaged':
      return change(battle, [event.unit], (unit) => ({ [event.kind]: unit[event.kind] + event.amount }));
    case 'repaired':
      return change(battle, [event.unit], (unit) => ({ permanent: unit.permanent - event.amount }));
    case 'recovered':
      return change(battle, [event.unit], (unit) => ({ temporary: 0, permanent: unit.permanent + event.lasting }));
    case 'destroyed':
      return change(battle, [event.unit], () => ({ status: 'destroyed' }));
    case 'ended':
      return amended(battle, { result: { outcome: event.outcome, reason: event.reason } });
    case 'played-on':
      return amended(battle, { result: null, setAside: event.setAside ?? undefined, overtime: event.overtime });
    case 'reopened':
      return amended(battle, { result: null, setAside: undefined });
    case 'options-set':
      return amended(battle, { options: { ...battle.options, ...event.changes } });
    case 'door-set': {
      const door = event.open ? ('open' as const) : ('closed' as const);
      const walls = battle.table.walls.map((wall) => (wall.id === event.wall ? { ...wall, door } : wall));
      return amended(battle, { table: { ...battle.table, walls } });
    }
    case 'player-named':
      return amended(battle, { players: { ...battle.players, [event.side]: event.name } });
    case 'identity-set':
      return withPlan(battle, event.side, { identity: event.identity });
    case 'roster-set':
      return amended(battle, { sideRosters: { ...battle.sideRosters, [event.side]: event.roster ?? undefined } });
    case 'unit-hidden':
      return hiding(battle, event);
    case 'unit-revealed':
      return revealing(battle, event);
    case 'sighted':
      return sighting(battle, event);
    case 'pin-set':
      return pinning(battle, event);
    case 'pin-removed':
      return amended(battle, { pins: battle.pins?.filter(({ id }) => id !== event.pin) ?? [] });
    case 'notes-set':
      return amended(battle, { notes: event.notes });
    case 'tape-moved':
      return change(battle, [event.unit], () => ({ covered: false }));
    case 'cover-set':
      return change(battle, [event.unit], () => ({ covered: event.covered }));
    case 'holder-set':
      return holding(battle, event);
    case 'holders-doubted':
      return amended(battle, { doubted: [...(battle.doubted ?? []), ...event.pieces] });
    case 'diced-off':
    case 'effect-began':
    case 'passed':
    case 'morale-tested':
      return battle;
  }
}
