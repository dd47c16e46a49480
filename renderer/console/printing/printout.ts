import { armyFactions, type ArmiesView } from '#shared/armies/views';
import { factionsOf, RED_AND_BLUE, type Factions } from '#shared/battle/factions';
import { flagsOfScenario } from '#shared/battle/flags';
import type { HouseRules } from '#shared/battle/house-rules';
import type { Battle, Scenario, Roster } from '#shared/battle/model';
import { startsUndisclosed } from '#shared/battle/scenario-edits';
import { isKnownTo, scenarioKnownTo } from '#shared/battle/secrets';
import { SIDES } from '#shared/battle/terms';
import type { Party } from '#shared/campaign/model';
import { AS_PUBLIC, isReferee, type Viewer } from '#shared/game/viewer';
import { ask } from '../shell/client';

export type Printout =
  | { is: 'roster'; roster: Roster; house?: HouseRules }
  | { is: 'armies'; armies: ArmiesView }
  | { is: 'battle'; battle: Battle; step: number }
  | { is: 'scenario'; scenario: Scenario }
  | { is: 'crew'; party: Party }
  | { is: 'battle-reference'; house: HouseRules }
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

export function factionsIn(printout: Printout): Factions {
  if (printout.is === 'armies') return armyFactions(printout.armies);
  if (printout.is === 'battle') return factionsOf(printout.battle);
  return printout.is === 'scenario' ? factionsOf(printout.scenario) : RED_AND_BLUE;
}

export function houseRulesOf(printout: Printout): HouseRules {
  if (printout.is === 'armies') return printout.armies.houseRules;
  if (printout.is === 'battle') return printout.battle.options;
  if (printout.is === 'scenario') return printout.scenario.options;
  return ('house' in printout && printout.house) || {};
}

/** The referee's copy has every part, with its proviso. Any other is the battle as today's flags would make it. */
async function scenarioFor(viewer: Viewer, scenario: Scenario): Promise<Scenario> {
  if (isReferee(viewer) || flagsOfScenario(scenario).reads.length === 0) return scenarioKnownTo(viewer, scenario);
  return scenarioKnownTo(viewer, await ask('print.under-flags', { scenario }));
}

/** What a viewer's copy is made from. The pages print all that they are given. */
export async function copyFor(viewer: Viewer, printout: Printout): Promise<Printout> {
  if (printout.is === 'scenario') return { is: 'scenario', scenario: await scenarioFor(viewer, printout.scenario) };
  if (printout.is !== 'battle') return printout;
  return { ...printout, battle: await ask('print.battle', { viewer, step: printout.step }) };
}

export const isDoubleBlind = (printout: Printout): boolean =>
  (printout.is === 'battle' && printout.battle.options.doubleBlind === true) ||
  (printout.is === 'scenario' && printout.scenario.options.doubleBlind === true);

/** Whether the referee's copy tells more than the players'. */
export function hasSecrets(printout: Printout, players: Printout): boolean {
  if (isDoubleBlind(printout)) return true;
  if (printout.is === 'battle' && players.is === 'battle')
    return printout.battle.units.length > players.battle.units.length;
  if (printout.is !== 'scenario') return false;
  const { notes = '', pins = [], specialRules = [], areas = [], readyForces } = printout.scenario;
  return (
    notes.trim() !== '' ||
    pins.length > 0 ||
    Object.values(flagsOfScenario(printout.scenario)).flat().length > 0 ||
    SIDES.some((side) => readyForces[side].some(startsUndisclosed)) ||
    [...specialRules, ...areas].some((thing) => !isKnownTo(AS_PUBLIC, thing))
  );
}
