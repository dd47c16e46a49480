// The changes that can be tried. What is simulated and what is applied come from the same function or command.
import { does, factionOf, factionsOf } from '#shared/battle/factions';
import { flagsOfScenario, underFlags } from '#shared/battle/flags';
import { isMission } from '#shared/battle/goals';
import { rosterOf } from '#shared/battle/roster-copy';
import { withRules } from '#shared/battle/scenario-edits';
import type { Battle, Scenario, Options } from '#shared/battle/model';
import { SIDES, unitName } from '#shared/battle/terms';
import { hasFlag, withFlag } from '#shared/flags';
import type { Change } from '#shared/lab/views';
import { isolate } from '#shared/words';
import { onTable } from '../games/battle/rules/units';
import { change, type BattleChange, type ScenarioChange } from './change';
import { fewer, forcesFor, more } from './force-changes';

const COVERS = [0, 1, 2, 3];
/** For a scenario that has no turn limit, and as parts of the limit of one that has. */
const NEW_LIMITS = [30, 40, 60];
const LIMIT_STEPS = [-0.25, -0.1, 0.1, 0.25];
const MOST_TURNS = 999;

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

/** A limit moves by whole rounds, so that the same side has the last turn. */
function limitsFor(scenario: Scenario): ScenarioChange[] {
  const { turnLimit: now } = scenario.rules;
  const near = (turns: number): number[] =>
    LIMIT_STEPS.map((step) => turns + 2 * Math.sign(step) * Math.max(1, Math.round((Math.abs(step) * turns) / 2)));
  return [...new Set(now === undefined ? NEW_LIMITS : near(now))]
    .filter((turnLimit) => turnLimit >= 1 && turnLimit <= MOST_TURNS)
    .map((turnLimit) => ({
      ...change('limit', null, `End after turn ${turnLimit}`),
      changed: () => withRules(scenario, { turnLimit }),
    }));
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
    ...limitsFor(scenario),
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
