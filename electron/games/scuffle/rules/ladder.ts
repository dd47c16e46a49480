import { facesOf } from '#shared/dice';
import type { Ladder, Opponent, Step } from '#shared/scuffle/model';
import { DIFFICULTIES, type Difficulty, type Response, type Twist } from '#shared/scuffle/terms';
import type { CheckResult, Rung } from '#shared/scuffle/views';

/** The steps that come with the opponent and the response, whatever the hero brings. */
export const givenSteps = (opponent: Opponent | undefined, response: Response | null): Step[] => [
  ...(opponent?.traits.filter(({ shift }) => shift !== 0).map(({ name, shift }) => ({ name, shift })) ?? []),
  ...(response === 'both' ? [{ name: 'Both', shift: 1 }] : []),
];

/** Every roll starts at Tricky, and its steps are summed. */
export const heightOf = (steps: readonly Step[]): number =>
  steps.reduce((height, { shift }) => height + shift, DIFFICULTIES.indexOf('tricky'));

/** The sum is held to the ladder's ends only after all the steps are counted. */
export const difficultyOf = (steps: readonly Step[]): Difficulty =>
  DIFFICULTIES[Math.max(0, heightOf(steps))] ?? 'epic';

export const rungsOf = (ladder: Ladder, modifier: number): Rung[] =>
  DIFFICULTIES.map((difficulty) => {
    const needed = ladder[difficulty];
    return { difficulty, needed, chance: facesOf(20).filter((face) => face + modifier >= needed).length / 20 };
  });

const twistOf = (d6: number): Twist | null => (d6 <= 2 ? 'snag' : d6 >= 5 ? 'benefit' : null);

/** Only the total counts: a natural 1 or 20 is nothing special. */
export const resultOf = (d20: number, d6: number, modifier: number, needed: number): CheckResult => ({
  d20,
  d6,
  total: d20 + modifier,
  success: d20 + modifier >= needed,
  twist: twistOf(d6),
});
