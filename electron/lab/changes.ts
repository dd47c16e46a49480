// The changes that can be tried. What is simulated and what is applied come from the same function or command.
import type { BattleCommand } from '#shared/battle/commands';
import { does, factionOf, factionsOf } from '#shared/battle/factions';
import { flagsOfScenario, isFielded, underFlags } from '#shared/battle/flags';
import { isMission } from '#shared/battle/goals';
import { rosterOf } from '#shared/battle/roster-copy';
import { readyNumber, withPlan, type ReadyUnit } from '#shared/battle/scenario-edits';
import type { Battle, Scenario, Options } from '#shared/battle/model';
import { SIDES, unitName, type Side } from '#shared/battle/terms';
import { hasFlag, withFlag } from '#shared/flags';
import { unitLabel } from '#shared/lab/figures';
import type { Change } from '#shared/lab/views';
import { isolate } from '#shared/words';
import { run } from '../engine/run';
import { battleFrom, withReadyForces } from '../games/battle/content/catalogue';
import { placeFor } from '../games/battle/scenario/ready-units';
import { checkForce } from '../games/battle/rules/forces';
import { battleRules } from '../games/battle/rules/rules';
import { onTable } from '../games/battle/rules/units';

export type ScenarioChange = Change & { changed: () => Scenario };
export type BattleChange = Change & { command: BattleCommand };

const COVERS = [0, 1, 2, 3];

/** A label says all that there is to a change, so it is the id too, and a change that has lapsed is not found. */
const change = (kind: Change['kind'], side: Side | null, label: string): Change => ({ id: label, kind, side, label });

const more = (scenario: Scenario, side: Side, troop: string): Change =>
  change('more', side, `${does(factionOf(scenario, side), 'gains')} ${troop}`);

const fewer = (scenario: Scenario, side: Side, number: number, name: string): Change =>
  change('fewer', side, `Without ${unitLabel({ side, number, name }, factionsOf(scenario))}`);

function optionsFor({ options, rules }: Scenario): (Change & { changes: Partial<Options> })[] {
  const option = (label: string, changes: Partial<Options>) => ({ ...change('option', null, label), changes });
  const supportSeesTargetOnly = !options.supportSeesTargetOnly;
  const redWinsWhenBlueCannot = !options.redWinsWhenBlueCannot;
  const { red, blue } = factionsOf({ rules });
  const stalemate = redWinsWhenBlueCannot
    ? `${does(red, 'wins')} when ${blue.name} cannot`
    : `${red.name} must reach ${red.plural ? 'their' : 'its'} own goal`;
  const canStall = rules.sides.blue.goals.some(isMission);
  return [
    ...(canStall ? [option(stalemate, { redWinsWhenBlueCannot })] : []),
    option(supportSeesTargetOnly ? 'Attackers see only the target' : 'Attackers must see each other', {
      supportSeesTargetOnly,
    }),
    ...COVERS.filter((cover) => cover !== options.cover).map((cover) =>
      option(cover === 0 ? 'No cover' : `Cover: ${cover} less damage`, { cover }),
    ),
  ];
}

function withSize(scenario: Scenario, side: Side, by: number): Scenario {
  const { limits } = scenario.rules.sides[side];
  return withPlan(scenario, side, { limits: { ...limits, units: Math.max(1, limits.units + by) } });
}

/** The limit follows the force. A force that breaks the limits even so is made a fixed one, so that it can be played. */
function withForce(scenario: Scenario, flags: readonly string[], side: Side, force: ReadyUnit[]): Scenario {
  const sized = withSize(scenario, side, force.length - scenario.readyForces[side].length);
  const changed = { ...sized, readyForces: { ...scenario.readyForces, [side]: force } };
  const isLegal = checkForce(withReadyForces(battleFrom(underFlags(changed, flags))), side).length === 0;
  return isLegal ? changed : withPlan(changed, side, { fixed: true });
}

function forcesFor(scenario: Scenario, flags: readonly string[], side: Side): ScenarioChange[] {
  const force = scenario.readyForces[side];
  const fielded = force.filter((unit) => isFielded(unit, flags));
  if (fielded.length === 0) {
    const sized = (kind: 'more' | 'fewer', by: number): ScenarioChange => ({
      ...change(kind, side, `${does(factionOf(scenario, side), 'picks')} a unit ${kind}`),
      changed: () => withSize(scenario, side, by),
    });
    return [sized('more', 1), ...(scenario.rules.sides[side].limits.units > 1 ? [sized('fewer', -1)] : [])];
  }
  return [
    ...rosterOf(scenario, side).map((profile) => ({
      ...more(scenario, side, profile.name),
      changed() {
        const at = placeFor(scenario, side, profile.name);
        return withForce(scenario, flags, side, [...force, { profile: profile.name, at }]);
      },
    })),
    ...(fielded.length > 1 ? fielded : []).map((unit, index) => ({
      ...fewer(scenario, side, readyNumber(fielded, index), unit.profile),
      changed: () => withForce(scenario, flags, side, force.toSpliced(force.indexOf(unit), 1)),
    })),
  ];
}

/** They concern the battle that is played under `flags`, and leave the scenario's other parts in it. */
export function changesToScenario(scenario: Scenario, flags: readonly string[] = []): ScenarioChange[] {
  const { options, rules } = scenario;
  return [
    ...optionsFor(scenario).map(({ changes, ...option }) => ({
      ...option,
      changed: () => ({ ...scenario, options: { ...options, ...changes } }),
    })),
    ...([...SIDES, 'dice-off'] as const)
      .filter((firstTurn) => firstTurn !== rules.firstTurn)
      .map((firstTurn) => ({
        ...(firstTurn === 'dice-off'
          ? change('first', null, 'Dice off for the first turn')
          : change('first', firstTurn, `${does(factionOf(scenario, firstTurn), 'moves')} first`)),
        changed: () => ({ ...scenario, rules: { ...rules, firstTurn } }),
      })),
    ...SIDES.flatMap((side) => forcesFor(scenario, flags, side)),
  ];
}

export const flagChanges = (scenario: Scenario, flags: readonly string[]): ScenarioChange[] =>
  flagsOfScenario(scenario).reads.map((flag) => {
    const on = !hasFlag(flags, flag);
    return {
      ...change('flag', null, `${on ? 'Set' : 'Clear'} “${isolate(flag)}”`),
      changed: () => underFlags(scenario, withFlag(flags, { flag, on })),
    };
  });

export const isDeployed = (battle: Battle): boolean => SIDES.every((side) => onTable(battle, side).length > 0);

/** For the referee's own commands, which ask nothing. */
export const afterCommand = (battle: Battle, command: BattleCommand): Battle =>
  run(battleRules, battle, command, () => ({})).state;

export function changesToBattle(battle: Battle): BattleChange[] {
  const starters = battle.phase === 'set-up' ? [] : SIDES.filter((side) => battle.turn === 0 || side !== battle.side);
  return [
    ...optionsFor(battle).map(({ changes, ...option }): BattleChange => {
      return { ...option, command: { do: 'set-options', changes } };
    }),
    ...starters.map((side): BattleChange => {
      const label = `${does(factionOf(battle, side), 'moves')} ${battle.turn === 0 ? 'first' : 'next'}`;
      return { ...change('first', side, label), command: { do: 'set-turn', side, phase: 'event' } };
    }),
    ...(isDeployed(battle) ? SIDES : []).flatMap((side) => {
      const army = onTable(battle, side);
      return [
        ...rosterOf(battle, side).map(({ name }): BattleChange => {
          return { ...more(battle, side, name), command: { do: 'add-unit', side, profile: name } };
        }),
        ...(army.length > 1 ? army : []).map((unit): BattleChange => {
          return { ...fewer(battle, side, unit.number, unitName(unit)), command: { do: 'remove-unit', unit: unit.id } };
        }),
      ];
    }),
  ];
}
