import type { Difficulty, Situation, Twist } from '#shared/scuffle/terms';
import type { AttemptShown } from '#shared/scuffle/views';
import { isolate } from '#shared/words';

const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: 'Easy', tricky: 'Tricky', hard: 'Hard', epic: 'Epic' };

export const TWIST_NAMES: Record<Twist, string> = { snag: 'Snag', benefit: 'Benefit' };

export const CHOICES: Record<Situation, string> = {
  'pinned-down': 'Defend yourself!',
  'trading-blows': 'Defend, counterattack, or both?',
  'in-the-clear': 'What do you do?',
};

export const verdictOf = (success: boolean): string => (success ? 'SUCCESS!' : 'FAILURE');

export const needsOf = ({ difficulty, needed }: AttemptShown): string =>
  `${DIFFICULTY_NAMES[difficulty]}: needs ${needed}`;

export const deedOf = ({ name, doing }: AttemptShown): string => `${name} ${doing ?? 'is up'}`;

/** "+2 to the roll", then "16 + 2 = 18". Null with no modifier. */
export function sumText({ d20, modifier }: AttemptShown): string | null {
  if (modifier === 0) return null;
  const [sign, size] = [modifier > 0 ? '+' : '−', Math.abs(modifier)];
  return d20 === null
    ? `${sign}${size} to the roll`
    : `${d20} ${sign} ${size} = ${String(d20 + modifier).replace('-', '−')}`;
}

/** What came of a turn. A name that is longer than a line is cut before its Harm, or it would crowd out the story. */
export const outcomeText = ({ consequences }: AttemptShown): string =>
  consequences
    .map((line) => {
      const [, who, harm = ''] = /^(.+)( takes \d+ Harm)$/u.exec(line) ?? [];
      return isolate(who?.replace(/^(.{59}).{7,}$/u, '$1…') ?? line) + harm;
    })
    .join(' · ');

export const roundsOf = (count: number): string => `${count} ${count === 1 ? 'round' : 'rounds'}`;
