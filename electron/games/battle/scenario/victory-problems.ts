import { does, factionOf, factionsOf } from '#shared/battle/factions';
import { goalRule, type Goal, type Supply } from '#shared/battle/goal-table';
import { withPlan, withRules } from '#shared/battle/scenario-edits';
import { isTimed, neededFor, needsExits, OPPOSITE, USUAL_TURN_LIMIT } from '#shared/battle/goals';
import type { Scenario } from '#shared/battle/model';
import { enemyOf, SIDES, type Side } from '#shared/battle/terms';
import { objectivePieces } from '#shared/battle/terrain/features';
import { lengthAcross } from '#shared/battle/zones';
import { count } from '#shared/words';
import { strengthOf } from '../rules/forces';
import type { ProblemWithFix } from './problem';
import { troopsOf } from './ground-problems';

const VICTORY = { tab: 'victory' } as const;

const objectiveCount = ({ table }: Scenario): number => objectivePieces(table).length;

/** The most that a goal can ask for, and why. */
function ceilingOf(scenario: Scenario, side: Side, goal: Goal): Supply {
  const unitsOf = (army: Side): Supply => {
    const most = strengthOf(scenario, army);
    return { most, why: `${does(factionOf(scenario, army), 'has')} ${count(most, 'unit')}` };
  };
  const most = objectiveCount(scenario);
  const objectives = { most, why: `the table has ${count(most, 'objective')}` };
  return goalRule(goal).ceiling({ own: unitsOf(side), enemies: unitsOf(enemyOf(side)), objectives }, goal);
}

function tooMuch(scenario: Scenario, side: Side, goal: Goal, index: number): ProblemWithFix[] {
  const need = neededFor(goal, strengthOf(scenario, enemyOf(side)));
  const { most, why } = ceilingOf(scenario, side, goal);
  // A side with no units at all is a matter for the forces.
  if (need <= most || SIDES.some((each) => strengthOf(scenario, each) === 0)) return [];
  const goals = scenario.rules.sides[side].goals.with(index, goalRule(goal).asking(goal, most));
  return [
    {
      id: `goal:${side}:${index}`,
      title: `${factionOf(scenario, side).whose} goal cannot be met`,
      text: `It asks for ${need}, but ${why}.`,
      place: most === 0 ? { tab: 'terrain' } : VICTORY,
      ...(most > 0 && { fix: { label: `Ask for ${most}`, apply: () => withPlan(scenario, side, { goals }) } }),
    },
  ];
}

/** One unit moves in a turn, so even the fastest troops on open ground need this many of their side's turns. */
function turnsToLeave(scenario: Scenario, side: Side, units: number): number {
  const { zone, exits } = scenario.rules.sides[side];
  const across = lengthAcross(scenario.table, zone.edge);
  const way = exits.every((edge) => edge === OPPOSITE[zone.edge]) ? across - zone.depth : 0;
  const fastest = Math.max(1, ...troopsOf(scenario, side).map(({ move }) => move));
  return units * Math.max(1, Math.ceil(way / fastest));
}

function exitProblems(scenario: Scenario, side: Side): ProblemWithFix[] {
  const { turnLimit, firstTurn, sides } = scenario.rules;
  const { goals, exits, zone } = sides[side];
  const faction = factionOf(scenario, side);
  const goal = goals.find(needsExits);
  if (!goal) return [];
  if (exits.length === 0) {
    const edge = OPPOSITE[zone.edge];
    const fix = { label: `Use the ${edge} edge`, apply: () => withPlan(scenario, side, { exits: [edge] }) };
    const text = 'It wins by leaving the table, but may leave by no edge.';
    return [
      { id: `no-exit:${side}`, title: `${does(faction, 'has')} no way off`, text, place: { tab: 'deployment' }, fix },
    ];
  }
  const turns = turnsToLeave(scenario, side, neededFor(goal, strengthOf(scenario, enemyOf(side))));
  const earliest = 2 * turns - (firstTurn === enemyOf(side) ? 0 : 1);
  if (turnLimit === undefined || turnLimit >= earliest) return [];
  const roomy = Math.min(999, 4 * turns);
  return [
    {
      id: `no-time:${side}`,
      title: `${faction.name} cannot leave in time`,
      text: `At full speed it needs until turn ${earliest}, and the battle ends after turn ${turnLimit}.`,
      place: VICTORY,
      fix: { label: `End after turn ${roomy}`, apply: () => withRules(scenario, { turnLimit: roomy }) },
    },
  ];
}

function sideProblems(scenario: Scenario, side: Side): ProblemWithFix[] {
  const { goals } = scenario.rules.sides[side];
  if (goals.length > 0) {
    return [...goals.flatMap((goal, index) => tooMuch(scenario, side, goal, index)), ...exitProblems(scenario, side)];
  }
  const usual = goalRule({ kind: 'destroy' }).fresh;
  const fix = { label: 'Destroy half of the enemy', apply: () => withPlan(scenario, side, { goals: [usual] }) };
  const title = `${does(factionOf(scenario, side), 'has')} no way to win`;
  return [{ id: `no-goal:${side}`, title, text: 'Give it at least one.', place: VICTORY, fix }];
}

/** The printed Breakthrough!: Blue can be left with too few to win while Red is still short of its kills. */
function stalemate(scenario: Scenario): ProblemWithFix[] {
  const { red, blue } = factionsOf(scenario);
  const { rules, options } = scenario;
  const [[escape, ...others], [hunt, ...more]] = [rules.sides.blue.goals, rules.sides.red.goals];
  if (escape?.kind !== 'exit' || hunt?.kind !== 'destroy' || others.length + more.length > 0) return [];
  const blues = strengthOf(scenario, 'blue');
  const fatal = blues - escape.count + 1;
  if (options.redWinsWhenBlueCannot || fatal < 1 || fatal >= neededFor(hunt, blues)) return [];
  return [
    {
      id: 'stalemate',
      title: 'This battle can end in a draw',
      text: `If ${does(blue, 'loses')} ${count(fatal, 'unit')}, ${blue.plural ? 'they' : 'it'} cannot get ${escape.count} off.`,
      place: VICTORY,
      mild: true,
      fix: {
        label: `Let ${red.name} win then`,
        apply: () => ({ ...scenario, options: { ...options, redWinsWhenBlueCannot: true } }),
      },
    },
  ];
}

export function victoryProblems(scenario: Scenario): ProblemWithFix[] {
  const problems = [...SIDES.flatMap((side) => sideProblems(scenario, side)), ...stalemate(scenario)];
  const goals = SIDES.flatMap((side) => scenario.rules.sides[side].goals);
  if (scenario.rules.turnLimit === undefined && goals.some(isTimed)) {
    problems.push({
      id: 'no-turn-limit',
      title: 'There is no turn limit',
      text: 'Holding and surviving are judged when the last turn ends.',
      place: VICTORY,
      fix: {
        label: `End after turn ${USUAL_TURN_LIMIT}`,
        apply: () => withRules(scenario, { turnLimit: USUAL_TURN_LIMIT }),
      },
    });
  }
  if (objectiveCount(scenario) === 0 && goals.some((goal) => goal.kind === 'destroy' && goal.objectivesCount)) {
    const text = 'Objectives count as kills, but no piece of terrain is one.';
    problems.push({ id: 'no-objective', title: 'There is no objective', text, place: { tab: 'terrain' }, mild: true });
  }
  return problems;
}
