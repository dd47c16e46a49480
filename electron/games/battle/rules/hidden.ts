import type { Battle, Unit } from '#shared/battle/model';
import { forEachSide, type Side } from '#shared/battle/terms';

export const isHidden = (unit: Unit): boolean => unit.hidden === true;

export const hasHidden = (battle: Battle): boolean => battle.units.some(isHidden);

const hasSecrets = (battle: Battle): boolean =>
  battle.notes !== undefined ||
  battle.pins !== undefined ||
  hasHidden(battle) ||
  battle.readyForces.red.some(({ hidden }) => hidden) ||
  battle.readyForces.blue.some(({ hidden }) => hidden);

function knownTo(battle: Battle, viewer: Side | null): Battle {
  if (!hasSecrets(battle)) return battle;
  const unseen = battle.units.filter((unit) => isHidden(unit) && unit.side !== viewer);
  const forget = ({ attackedBy, ...unit }: Unit): Unit =>
    attackedBy && !unseen.some(({ id }) => id === attackedBy) ? { ...unit, attackedBy } : unit;
  const known: Battle = {
    ...battle,
    units: battle.units.filter((unit) => !unseen.includes(unit)).map(forget),
    readyForces: forEachSide((side) => battle.readyForces[side].filter(({ hidden }) => !hidden || side === viewer)),
    starting: forEachSide((side) =>
      Math.max(0, battle.starting[side] - unseen.filter((unit) => unit.side === side && !unit.late).length),
    ),
  };
  delete known.notes;
  delete known.pins;
  return known;
}

/** The battle as the players know it: no hidden unit, pin or note, and totals that count visible units only. */
export const publicBattle = (battle: Battle): Battle => knownTo(battle, null);

/** The battle as one side knows it: the public battle, with that side's own hidden units. */
export const battleAsSeenBy = (battle: Battle, side: Side): Battle => knownTo(battle, side);
