import type { ScufflePlay } from '#shared/campaign/views';
import type { ScuffleGame } from '../scuffle/scuffle-game';
import { THE_TV, UNDO, type Lesson } from './lesson';

const OUTLOOK = 'Press [T] for a tight spot, [E] for evenly matched or [H] for high ground.';

/** What gets the scuffle one step further, whatever it is waiting for. */
function nextStep({ now }: ScuffleGame): string {
  const { plan } = now.view;
  if (!plan) return now.play.pending ? 'Press [Space], or type each hero’s real die.' : OUTLOOK;
  if (plan.rolled) return 'Change anything that you like, then press [Enter].';
  if (!plan.response) return 'Press [D] to defend, [C] to counterattack or [B] for both.';
  return 'Press [Space], or type the real d20 and d6.';
}

export const SCUFFLE_LESSONS: Lesson<ScufflePlay>[] = [
  {
    title: 'How’s It Lookin’?',
    text: 'Three heroes face a hungry beast. The stars are Gumption, the will to go on. You open each round by judging the odds.',
    task: () => OUTLOOK,
    isDone: ({ now }) => now.play.pending !== null,
  },
  {
    title: 'Everyone rolls',
    text: 'A low die is Pinned Down, a middling one Trading Blows, a high one In The Clear. The lowest goes first.',
    task: nextStep,
    isDone: ({ now }) => now.view.plan !== null,
  },
  {
    title: 'A hero answers',
    text: 'Describe the danger and hear the player’s plan. A Knack, gear or a good idea makes the roll a step easier: click it.',
    task: nextStep,
    isDone: ({ now }) => Boolean(now.view.plan?.rolled),
  },
  {
    title: 'The outcome is yours',
    text: 'The d20 decides. On the d6, 1 or 2 is a Snag, which adds Heat, and 5 or 6 a Benefit. Nothing happens until you confirm.',
    task: nextStep,
    isDone: ({ now }) => now.view.scuffle.last !== null,
  },
  {
    title: 'Finish the round',
    text: 'Opponents never roll: they deal their Harm when a hero fails. On no Gumption, anyone is Taken Out.',
    task: nextStep,
    isDone: ({ now }) => !now.view.scuffle.inRound,
  },
  UNDO,
  {
    title: 'You have the last word',
    text: 'Any figure can be changed at any time. The eye on an opponent’s card hides it from the players.',
    task: () => 'Click a star to set someone’s Gumption.',
    isDone: ({ lastIntent }) => lastIntent?.do === 'submit' && lastIntent.command.do === 'set-gumption',
  },
  THE_TV,
];
