// Every way to win. The editor, "Ready to play?", the scores, the rules and the computer all read this table. A new goal
// is its schema, one more entry and its icon, and the compiler asks for the last two.
import type { z } from 'zod';
import { count, list } from '../words';
import type { RuleNumbers } from './rule-numbers';
import { shareWords } from './shares';
import type { Edge, TerrainKind, UnitState } from './terms';
import type { goal, score } from './victory-schemas';

export type Goal = z.infer<typeof goal>;
type Score = z.infer<typeof score>;

export interface Force {
  /** Those on the table. */
  readonly units: readonly UnitState[];
  /** How many more are on the table, of which nothing is known. */
  readonly unseen: number;
  /** How many have still to arrive. */
  readonly reserves: number;
  readonly lost: number;
  readonly exited: number;
}

/** All that a goal can be judged by, from its own side. The rules and the computer's model each provide it. */
export interface GoalFacts {
  own: Force;
  enemy: Force;
  /** The objectives that the side holds, and how many the table has. */
  held: () => readonly { kind: TerrainKind }[];
  objectives: number;
  exits: readonly Edge[];
  hasTurnLimit: boolean;
  numbers: RuleNumbers;
}

/** What the computer knows how to play for: so many of each, or Infinity for what it has no use for. */
export interface Needs {
  kills: number;
  /** Kills and objectives together. */
  points: number;
  exit: number;
  hold: number;
  survive: number;
}

/** How many there are of something in a scenario, and the words that say so: "Blue has 4 units". */
export interface Supply {
  most: number;
  why: string;
}

interface GoalRule<Goal, Score> {
  /** Its name in the editor, what its number counts, and how it starts out there. */
  label: string;
  counts: string;
  fresh: Goal;
  /** To follow "Red must". `when` is "when turn 20 ends". */
  words: (goal: Goal, scenario: { exits: readonly Edge[]; when: string }) => string;
  /** The short score beside its icon. */
  badge: (have: number, need: number) => string;

  /** It is judged at the turn limit, and not the moment that it holds. */
  timed: boolean;
  /** Whether it can go out of reach for good, and so bring a stalemate. Destroying cannot: more enemies may be added. */
  isMission: boolean;
  usesExits: boolean;
  usesObjectives: (goal: Goal) => boolean;

  /** How many it asks for, against an enemy that started with so many units. */
  need: (goal: Goal, enemies: number) => number;
  /** The same goal, asking for another number. */
  asking: (goal: Goal, need: number) => Goal;
  /** The most that it can ask for. */
  ceiling: (scenario: Record<'own' | 'enemies' | 'objectives', Supply>, goal: Goal) => Supply;
  have: (position: GoalFacts, goal: Goal) => number;
  isPossible: (position: GoalFacts, need: number, goal: Goal) => boolean;
  /** What has been achieved, as a result keeps it, and that in words which fit one line of the TV. */
  score: (position: GoalFacts, goal: Goal) => Score;
  scoreWords: (score: Score) => string;

  /** What the computer plays for, to reach it. */
  pursuit: (goal: Goal) => keyof Needs;
}

type GoalRules = { [Kind in Goal['kind']]: GoalRule<Extract<Goal, { kind: Kind }>, Extract<Score, { kind: Kind }>> };

/** The parts that are the same for every goal that is a kind and a count. */
const BY_COUNT = {
  need: (goal: { count: number }) => goal.count,
  asking: <Goal>(goal: Goal, need: number) => ({ ...goal, count: need }),
};

const outOf = (have: number, need: number): string => `${have} of ${need}`;
const standing = ({ units, unseen }: Force): number => units.length + unseen;
const inPlay = (force: Force): number => standing(force) + force.reserves;
const canLast = ({ hasTurnLimit, own }: GoalFacts, units: number): boolean => hasTurnLimit && inPlay(own) >= units;
const offBy = (edges: readonly Edge[]): string => `off the ${edges.length > 0 ? `${list(edges, 'or')} edge` : 'table'}`;

const GOALS: GoalRules = {
  destroy: {
    label: 'Destroy',
    counts: 'Units destroyed',
    fresh: { kind: 'destroy', needed: { share: 0.5 }, objectivesCount: false },
    words({ needed, objectivesCount }) {
      const size = 'count' in needed ? count(needed.count, 'enemy unit') : `${shareWords(needed.share)} of the enemy`;
      return `destroy ${size}${objectivesCount ? ', each objective held counting as one' : ''}`;
    },
    badge: outOf,
    timed: false,
    isMission: false,
    usesExits: false,
    usesObjectives: ({ objectivesCount }) => objectivesCount,
    // 0.28 × 25 comes to a hair over 7.
    need: ({ needed }, enemies) => ('count' in needed ? needed.count : Math.ceil(needed.share * enemies - 1e-9)),
    asking: (goal, need) => ({ ...goal, needed: { count: need } }),
    ceiling: ({ enemies, objectives }, { objectivesCount }) =>
      objectivesCount && objectives.most > 0
        ? { most: enemies.most + objectives.most, why: `${enemies.why}, and ${objectives.why}` }
        : enemies,
    have: ({ enemy, held }, { objectivesCount }) => enemy.lost + (objectivesCount ? held().length : 0),
    isPossible: ({ enemy, objectives }, need, { objectivesCount }) =>
      enemy.lost + inPlay(enemy) + (objectivesCount ? objectives : 0) >= need,
    score({ enemy, held }, { objectivesCount }) {
      const kinds = objectivesCount ? held().map(({ kind }) => kind) : [];
      const canName = kinds.length <= 2 && new Set(kinds).size === kinds.length;
      return { kind: 'destroy', destroyed: enemy.lost, held: canName ? kinds : kinds.length };
    },
    scoreWords({ destroyed, held }) {
      const places = typeof held === 'number' ? count(held, 'objective') : list(held);
      return places ? `${destroyed} destroyed, ${places} held` : `${count(destroyed, 'enemy', 'enemies')} destroyed`;
    },
    pursuit: ({ objectivesCount }) => (objectivesCount ? 'points' : 'kills'),
  },

  exit: {
    ...BY_COUNT,
    label: 'Leave',
    counts: 'Units that leave',
    fresh: { kind: 'exit', count: 3 },
    words: (goal, { exits }) => `get ${count(goal.count, 'unit')} ${offBy(exits)}`,
    badge: outOf,
    timed: false,
    isMission: true,
    usesExits: true,
    usesObjectives: () => false,
    ceiling: ({ own }) => own,
    have: ({ own }) => own.exited,
    isPossible: ({ own }, need) => own.exited + inPlay(own) >= need,
    score: ({ own, exits }) => ({ kind: 'exit', count: own.exited, edges: [...exits] }),
    scoreWords: (score) => `${count(score.count, 'unit')} ${offBy(score.edges)}`,
    pursuit: () => 'exit',
  },

  hold: {
    ...BY_COUNT,
    label: 'Hold',
    counts: 'Objectives held',
    fresh: { kind: 'hold', count: 1 },
    words: (goal, { when }) => `hold ${count(goal.count, 'objective')} ${when}`,
    badge: outOf,
    timed: true,
    isMission: true,
    usesExits: false,
    usesObjectives: () => true,
    ceiling: ({ own, objectives }) => (objectives.most <= own.most ? objectives : own),
    have: ({ held }) => held().length,
    // One unit may stand in two objectives that overlap.
    isPossible: (position, need) =>
      (canLast(position, need) && position.objectives >= need) || position.held().length >= need,
    score: ({ held }) => ({ kind: 'hold', count: held().length }),
    scoreWords: (score) => `${count(score.count, 'objective')} held`,
    pursuit: () => 'hold',
  },

  survive: {
    ...BY_COUNT,
    label: 'Survive',
    counts: 'Units left',
    fresh: { kind: 'survive', count: 3 },
    words: (goal, { when }) => `have ${count(goal.count, 'unit')} on the table ${when}`,
    badge: (_, need) => `Keep ${need}`,
    timed: true,
    isMission: true,
    usesExits: false,
    usesObjectives: () => false,
    ceiling: ({ own }) => own,
    have: ({ own }) => standing(own),
    isPossible: canLast,
    score: ({ own }) => ({ kind: 'survive', count: standing(own) }),
    scoreWords: (score) => `${count(score.count, 'unit')} still standing`,
    pursuit: () => 'survive',
  },
};

export type AnyGoalRule = GoalRule<Goal, Score>;

export const GOAL_KINDS = Object.keys(GOALS) as Goal['kind'][];

/** The entry for a goal or a score, which is to be given only those of that kind. */
export const goalRule = ({ kind }: Pick<Goal, 'kind'>) => GOALS[kind] as unknown as AnyGoalRule;
