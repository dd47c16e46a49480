import { count, list } from '../words';
import type { Goal, ScenarioRules } from './model';
import type { Edge, Side } from './terms';

export const USUAL_TURN_LIMIT = 20;

export const OPPOSITE: Record<Edge, Edge> = { north: 'south', south: 'north', east: 'west', west: 'east' };

/** Whether it is judged at the turn limit, and not the moment that it holds. */
export const isTimed = ({ kind }: Pick<Goal, 'kind'>): boolean => kind === 'hold' || kind === 'survive';

const SHARES = new Map([
  [1 / 4, 'a quarter'],
  [1 / 3, 'a third'],
  [1 / 2, 'half'],
  [2 / 3, 'two thirds'],
  [3 / 4, 'three quarters'],
  [1, 'all'],
]);

export const USUAL_SHARES = [...SHARES.keys()];

export const shareWords = (share: number): string => SHARES.get(share) ?? `${Math.round(share * 100)}%`;

/** "hold 2 objectives when turn 20 ends". */
export function describeGoal({ sides, turnLimit }: ScenarioRules, side: Side, goal: Goal): string {
  const when = turnLimit ? `when turn ${turnLimit} ends` : 'at a turn limit';
  switch (goal.kind) {
    case 'destroy': {
      const { needed } = goal;
      const size = 'count' in needed ? count(needed.count, 'enemy unit') : `${shareWords(needed.share)} of the enemy`;
      return `destroy ${size}${goal.objectivesCount ? ', each objective held counting as one' : ''}`;
    }
    case 'exit': {
      const { exits } = sides[side];
      return `get ${count(goal.count, 'unit')} off the ${exits.length > 0 ? `${list(exits, 'or')} edge` : 'table'}`;
    }
    case 'hold':
      return `hold ${count(goal.count, 'objective')} ${when}`;
    case 'survive':
      return `have ${count(goal.count, 'unit')} on the table ${when}`;
  }
}

/** All of a side's ways to win, to follow "Red must". */
export const describeGoals = (rules: ScenarioRules, side: Side): string =>
  rules.sides[side].goals.map((goal) => describeGoal(rules, side, goal)).join(', or ');
