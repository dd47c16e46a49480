import { randomUUID } from 'node:crypto';
import type { ArmiesChange } from '#shared/armies/changes';
import { carriable, needRoomFor } from '#shared/armies/terms';
import type { UnitRecord } from '#shared/armies/views';
import { identityFault, factionFrom } from '#shared/battle/factions';
import { houseRulesIn } from '#shared/battle/house-rules';
import type { Profile } from '#shared/battle/model';
import { enemyOf, SIDES, type Side } from '#shared/battle/terms';
import type { Difference, RefereeEntry } from '#shared/campaign/ledger';
import { isSame } from '#shared/same';
import { starterRoster } from '../../games/battle/content/catalogue';
import type { Ledger } from '../ledger';
import { applyEntry, type CampaignState } from '../state';
import { carryOver, takeBack } from './carry-over';
import { EXAMPLE_ARMIES } from './examples';
import { replacing, successorName } from './replacements';

/** What each change is called after "Undo". */
export const LABELS: Record<ArmiesChange['do'], string> = {
  'raise-examples': 'Raise two armies',
  'name-army': 'Change an army’s name or look',
  recruit: 'Recruit a unit',
  rename: 'Rename a unit',
  refit: 'Change a unit’s troop',
  'set-dismissed': 'Dismiss or reinstate a unit',
  'set-carrying': 'Switch carrying over',
  'set-veterans': 'Switch veterans',
  'set-house-rules': 'Change the campaign’s house rules',
  'set-damage': 'Change a unit’s damage',
  'repair-army': 'Repair an army',
  'bring-back': 'Bring back a unit',
  replace: 'Replace a lost unit',
  'carry-over': 'Carry a battle over',
  'take-back': 'Take back a carry-over',
  'count-fork': 'Choose whether a battle counts',
};

function troopNamed(troop: string): Profile {
  const profile = starterRoster().find(({ name }) => name === troop);
  if (!profile) throw new Error(`The roster has no "${troop}".`);
  return profile;
}

function recordOf({ units }: CampaignState, id: string): UnitRecord {
  const record = units.find((unit) => unit.id === id);
  if (!record) throw new Error('That unit is no longer in either army.');
  return record;
}

const recruit = (side: Side, name: string, profile: Profile): Difference => ({
  is: 'unit-recruited',
  unit: { id: randomUUID(), side, name: name || profile.name, profile, dismissed: false },
});

function raiseExample({ armies, units }: CampaignState, side: Side): Difference[] {
  const example = EXAMPLE_ARMIES[side];
  const recruits = units.some((unit) => unit.side === side && !unit.dismissed) ? [] : example.units;
  return [
    { is: 'army-named', side, name: example.name, emblem: example.emblem, ...armies[side] },
    ...recruits.map(([name, troop]) => recruit(side, name, troopNamed(troop))),
  ];
}

function setDamage({ houseRules }: CampaignState, { id, damage }: UnitRecord, to: number): Difference[] {
  const by = carriable(to, houseRules) - damage;
  return by === 0 ? [] : [{ is: 'damage-changed', unit: id, by }];
}

function differencesOf(
  state: CampaignState,
  change: Exclude<ArmiesChange, { do: 'carry-over' | 'take-back' }>,
): Difference[] {
  switch (change.do) {
    case 'raise-examples':
      return SIDES.flatMap((side) => raiseExample(state, side));
    case 'name-army': {
      const { side, name, plural, emblem, colour } = change;
      const fault = identityFault(side, change, factionFrom(enemyOf(side), state.armies[enemyOf(side)]));
      if (fault) throw new Error(fault.text);
      return [{ is: 'army-named', side, name, plural, emblem, colour }];
    }
    case 'recruit':
      return [recruit(change.side, change.name, change.troop)];
    case 'rename': {
      const { id, profile } = recordOf(state, change.unit);
      return [{ is: 'unit-edited', unit: id, changes: { name: change.name || profile.name } }];
    }
    case 'refit': {
      const { id, name, profile } = recordOf(state, change.unit);
      const changes = { profile: change.troop, ...(name === profile.name && { name: change.troop.name }) };
      return [{ is: 'unit-edited', unit: id, changes }];
    }
    case 'set-dismissed':
      return [{ is: 'unit-edited', unit: recordOf(state, change.unit).id, changes: { dismissed: change.dismissed } }];
    case 'set-carrying':
      return [{ is: 'carrying-set', on: change.on }];
    case 'set-veterans':
      return [{ is: 'veterans-set', on: change.on }];
    case 'set-house-rules':
      return [{ is: 'house-rules-set', figures: houseRulesIn(change.figures) }];
    case 'set-damage':
      return setDamage(state, recordOf(state, change.unit), change.damage);
    case 'repair-army':
      return state.units
        .filter(({ side, lost, dismissed }) => side === change.side && !lost && !dismissed)
        .flatMap((unit) => setDamage(state, unit, unit.damage - change.by));
    case 'bring-back':
      return [{ is: 'unit-returned', unit: recordOf(state, change.unit).id }];
    case 'replace': {
      const unit = recordOf(state, change.unit);
      if (!unit.lost || unit.dismissed) throw new Error('Only a lost unit can be replaced, and only once.');
      return replacing(unit, { id: randomUUID(), name: successorName(unit, state.units) });
    }
    case 'count-fork':
      return [{ is: 'fork-counted', game: change.game, counted: change.counted }];
  }
}

/** The armies' entries after a change. Throws, with a message for the referee, if it cannot be made. */
export function changeArmies(ledger: Ledger, change: ArmiesChange): RefereeEntry[] {
  if (change.do === 'carry-over') return carryOver(ledger, change);
  if (change.do === 'take-back') return takeBack(ledger, change.game);
  const { state, stored } = ledger;
  const entry = { order: ledger.nextOrder(), differences: differencesOf(state, change) };
  const after = applyEntry(state, entry);
  needRoomFor(after.units.length);
  const changesNothing = change.do !== 'count-fork' && isSame(state, after);
  return changesNothing ? stored.ledger.armies : [...stored.ledger.armies, entry];
}
