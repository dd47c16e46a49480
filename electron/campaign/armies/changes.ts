import { randomUUID } from 'node:crypto';
import type { ArmiesChange } from '#shared/armies/changes';
import type { Armies, StandingUnit } from '#shared/armies/model';
import { carriable, MOST_UNITS } from '#shared/armies/terms';
import type { UnitRecord } from '#shared/armies/views';
import type { Profile } from '#shared/battle/model';
import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
import { starterRoster } from '../../games/battle/content/catalogue';
import type { Ledger } from './ledger';
import { carryOver, takeBack } from './carry-over';
import { EXAMPLE_ARMIES } from './examples';
import { recordsOf } from './records';

function troopNamed(troop: string): Profile {
  const profile = starterRoster().find(({ name }) => name === troop);
  if (!profile) throw new Error(`The roster has no "${troop}".`);
  return profile;
}

function recordOf(ledger: Ledger, id: string): UnitRecord {
  const record = recordsOf(ledger).find((unit) => unit.id === id);
  if (!record) throw new Error('That unit is no longer in either army.');
  return record;
}

function recruit(armies: Armies, side: Side, name: string, profile: Profile): Armies {
  if (armies.units.length >= MOST_UNITS) throw new Error(`The armies can hold ${MOST_UNITS} units in all.`);
  const unit = { id: randomUUID(), side, name: name || profile.name, profile, dismissed: false };
  return { ...armies, units: [...armies.units, unit] };
}

function raiseExamples(armies: Armies): Armies {
  let raised = { ...armies, names: forEachSide((side) => armies.names[side] || EXAMPLE_ARMIES[side].name) };
  for (const side of SIDES) {
    if (armies.units.some((unit) => unit.side === side && !unit.dismissed)) continue;
    for (const [name, troop] of EXAMPLE_ARMIES[side].units) raised = recruit(raised, side, name, troopNamed(troop));
  }
  return raised;
}

function edit(ledger: Ledger, id: string, changes: (unit: StandingUnit) => Partial<StandingUnit>): Armies {
  const changed = changes(recordOf(ledger, id));
  return {
    ...ledger.armies,
    units: ledger.armies.units.map((unit) => (unit.id === id ? { ...unit, ...changed } : unit)),
  };
}

/** Clicks on one unit's damage, one after another, make one entry. */
function repair(armies: Armies, { id, damage }: UnitRecord, to: number): Armies {
  const last = armies.ledger.at(-1);
  const merged = last?.is === 'repair' && last.unit === id ? last : null;
  const difference = carriable(to) - damage;
  if (difference === 0) return armies;
  // A repair of more than there was, once a battle is taken back, must not swallow damage that is added now.
  const joins = merged !== null && Math.sign(merged.damage) === Math.sign(difference);
  const entry = { is: 'repair', unit: id, damage: difference + (joins ? merged.damage : 0) } as const;
  return { ...armies, ledger: [...armies.ledger.slice(0, joins ? -1 : undefined), entry] };
}

/** Throws, with a message for the referee, if the change names something that is not there. */
export function changeArmies(ledger: Ledger, change: ArmiesChange, now: string): Armies {
  const { armies } = ledger;
  switch (change.do) {
    case 'raise-examples':
      return raiseExamples(armies);
    case 'name-army':
      return { ...armies, names: { ...armies.names, [change.side]: change.name } };
    case 'recruit':
      return recruit(armies, change.side, change.name, change.troop);
    case 'rename':
      return edit(ledger, change.unit, ({ profile }) => ({ name: change.name || profile.name }));
    case 'refit':
      return edit(ledger, change.unit, ({ name, profile }) => ({
        name: name === profile.name ? change.troop.name : name,
        profile: change.troop,
      }));
    case 'set-dismissed':
      return edit(ledger, change.unit, () => ({ dismissed: change.dismissed }));
    case 'set-carrying':
      return { ...armies, carriesDamage: change.on };
    case 'set-damage':
      return repair(armies, recordOf(ledger, change.unit), change.damage);
    case 'repair-army':
      return recordsOf(ledger)
        .filter(({ side, lost, dismissed }) => side === change.side && !lost && !dismissed)
        .reduce((repaired, unit) => repair(repaired, unit, unit.damage - change.by), armies);
    case 'bring-back':
      if (!recordOf(ledger, change.unit).lost) return armies;
      return { ...armies, ledger: [...armies.ledger, { is: 'return', unit: change.unit }] };
    case 'carry-over':
      return carryOver(ledger, change, now);
    case 'take-back':
      return takeBack(armies, change.game);
    case 'count-fork': {
      const others = armies.countedForks.filter((id) => id !== change.game);
      return { ...armies, countedForks: change.counted ? [...others, change.game] : others };
    }
  }
}
