import type { ArmiesView } from '#shared/armies/views';
import type { Battle, Scenario, Roster } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { Party } from '#shared/campaign/model';

export type Printout =
  | { is: 'roster'; roster: Roster }
  | { is: 'armies'; armies: ArmiesView }
  | { is: 'battle'; battle: Battle }
  | { is: 'scenario'; scenario: Scenario }
  | { is: 'crew'; party: Party }
  | { is: 'battle-reference' }
  | { is: 'scuffle-reference'; ladder: Party['ladder'] };

export const KIND_NAMES: Record<Printout['is'], string> = {
  roster: 'Roster sheet',
  armies: 'Army sheets',
  battle: 'Force sheets',
  scenario: 'Scenario sheet',
  crew: 'Crew cards',
  'battle-reference': 'Reference',
  'scuffle-reference': 'Reference',
};

export function titleOf(printout: Printout): string {
  switch (printout.is) {
    case 'roster':
      return printout.roster.name;
    case 'armies':
      return printout.armies.campaign || 'Standing armies';
    case 'battle':
      return printout.battle.rules.name;
    case 'scenario':
      return printout.scenario.rules.name;
    case 'crew':
      return printout.party.mission || 'The crew';
    case 'battle-reference':
      return 'Battles';
    case 'scuffle-reference':
      return 'Scuffles';
  }
}

/** Whether a referee's copy would differ from the players'. */
export function hasSecrets(printout: Printout): boolean {
  if (printout.is === 'battle') return printout.battle.units.some(({ hidden }) => hidden);
  if (printout.is !== 'scenario') return false;
  const { notes = '', pins = [], readyForces } = printout.scenario;
  return notes.trim() !== '' || pins.length > 0 || SIDES.some((side) => readyForces[side].some(({ hidden }) => hidden));
}
