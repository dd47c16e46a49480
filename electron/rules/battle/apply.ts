import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { changedTable, pinsAfter } from '#shared/battle/terrain/change';

function change(battle: Battle, ids: readonly string[], changes: (unit: Unit) => Partial<Unit>): Battle {
  return {
    ...battle,
    units: battle.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...changes(unit) } : unit)),
  };
}

/** Its id may be given to another unit, which must not inherit its attacks. */
function without(battle: Battle, id: string): Battle {
  const forget = ({ attackedBy, ...unit }: Unit): Unit =>
    attackedBy && attackedBy !== id ? { ...unit, attackedBy } : unit;
  return { ...battle, units: battle.units.filter((unit) => unit.id !== id).map(forget) };
}

export function apply(battle: Battle, event: BattleEvent): Battle {
  switch (event.is) {
    case 'unit-added':
      return { ...battle, units: [...battle.units, event.unit] };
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
      return { ...battle, placing: event.pieces ?? undefined };
    case 'forces-fixed':
      return { ...battle, starting: event.starting };
    case 'turn-began':
      return { ...battle, side: event.side, turn: event.turn, phase: 'event' };
    case 'phase-began':
      return { ...battle, phase: event.phase };
    case 'card-drawn':
      return battle.drawn.includes(event.card) ? battle : { ...battle, drawn: [...battle.drawn, event.card] };
    case 'deck-reshuffled':
      return { ...battle, drawn: [] };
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
      return change(battle, event.units, () => ({ [event.token]: true }));
    case 'tokens-removed':
      return change(battle, event.units, () =>
        event.token === 'both' ? { yellow: false, red: false } : { [event.token]: false },
      );
    case 'damaged':
      return change(battle, [event.unit], (unit) => ({ [event.kind]: unit[event.kind] + event.amount }));
    case 'repaired':
      return change(battle, [event.unit], (unit) => ({ permanent: unit.permanent - event.amount }));
    case 'recovered':
      return change(battle, [event.unit], (unit) => ({ temporary: 0, permanent: unit.permanent + event.lasting }));
    case 'destroyed':
      return change(battle, [event.unit], () => ({ status: 'destroyed' }));
    case 'ended':
      return { ...battle, result: { outcome: event.outcome, reason: event.reason } };
    case 'played-on':
      return { ...battle, result: null, playingOn: true };
    case 'options-set':
      return { ...battle, options: { ...battle.options, ...event.changes } };
    case 'door-set': {
      const door = event.open ? ('open' as const) : ('closed' as const);
      const walls = battle.table.walls.map((wall) => (wall.id === event.wall ? { ...wall, door } : wall));
      return { ...battle, table: { ...battle.table, walls } };
    }
    case 'player-named':
      return { ...battle, players: { ...battle.players, [event.side]: event.name } };
    case 'diced-off':
    case 'effect-began':
    case 'passed':
    case 'morale-tested':
      return battle;
  }
}
