// The words of the slides that teach each game on the TV. The projector has a drawing for each id.
import { PRINTED } from '../battle/rule-numbers';
import { STARTING_GUMPTION } from '../scuffle/terms';

export const DECKS = ['battle', 'scuffle'] as const;
export type Deck = (typeof DECKS)[number];

/** `at` counts from 0. */
export interface SlideShown {
  deck: Deck;
  at: number;
}

interface Slide {
  id: string;
  title: string;
  /** Words between asterisks are stressed. */
  points: readonly string[];
}

export const SLIDES = {
  battle: [
    {
      id: 'turn',
      title: 'One action a turn',
      points: [
        'Draw a *card*. Some cards set off an event.',
        'Then do *one thing*: move a unit, attack, or clear tokens.',
        'Last, your damaged units try to *recover*.',
      ],
    },
    {
      id: 'move',
      title: 'Say where to move',
      points: [
        'Give the unit’s number and a square: *“1 to E2”*.',
        'Its ghost shows where it would stand. Say *“left a bit”* until you like it.',
        'It goes round rocks, water and enemies. It can’t go both into and out of a wood in one move.',
      ],
    },
    {
      id: 'attack',
      title: 'Attack on sight',
      points: [
        'Name the attacker, any supporters, and the target: *“1 and 2 attack 3”*.',
        'They must all see the target and each other. Rocks, woods and towns get in the way.',
        `Roll two dice: *H* or *▲* keeps the higher, *L* or *▼* the lower, *A* adds them. Each supporter adds *${PRINTED.supportBonus}*.`,
      ],
    },
    {
      id: 'tokens',
      title: 'A token stops a unit',
      points: [
        'Every unit that moves or attacks gets a *yellow token*.',
        'Events and doubles can give it a *red token*.',
        'Clearing takes your action: *all your yellows*, or *one red*. The art is in choosing when.',
      ],
    },
    {
      id: 'damage',
      title: 'Shake it off, or keep it',
      points: [
        'Damage starts out *temporary*. At the end of your turn, a die takes some off, and the rest stays for good.',
        `On *${PRINTED.crippledAt}* a unit is crippled: half speed, and a feeble attack.`,
        `With *${PRINTED.destroyedAt}* for good, it is destroyed.`,
      ],
    },
    {
      id: 'winning',
      title: 'Play to the goal',
      points: [
        'The *briefing* gives each side its ways to win.',
        'In a Pitched Battle, destroy *half* of the enemy. Having the flagged objective to yourself counts as one.',
        'Your score is beside your name, all through the battle.',
      ],
    },
  ],
  scuffle: [
    {
      id: 'gumption',
      title: 'Stars are Gumption',
      points: [
        `*Gumption* is the will to go on. A hero starts with ${STARTING_GUMPTION}.`,
        '*Harm* takes it away, and a cutting remark does as well as a blade.',
        'With none left, hero or horror is *Taken Out*.',
      ],
    },
    {
      id: 'round',
      title: 'How’s It Lookin’?',
      points: [
        'Each round, every hero rolls a *d6* to see what fix they are in.',
        'In a tight spot, roll two and keep the *lower*. On high ground, keep the *higher*.',
        'The *lowest* die goes first.',
      ],
    },
    {
      id: 'response',
      title: 'Say what you do',
      points: [
        'The referee tells you the danger, and you answer.',
        'Opponents never roll. When you are under attack and *fail*, you take their Harm.',
        'A *Knack*, your gear or a good idea makes the roll a step easier.',
      ],
    },
    {
      id: 'roll',
      title: 'Roll a d20 and a d6',
      points: [
        'The *d20* succeeds if it reaches the number on the TV.',
        'The *d6* adds a twist, whether you succeed or not.',
        'Every Snag adds *Heat*, and Heat makes Snags nastier.',
      ],
    },
  ],
} as const satisfies Record<Deck, readonly Slide[]>;

export type SlideId<Of extends Deck> = (typeof SLIDES)[Of][number]['id'];

/** A lesson of the tour, which runs under the game. */
export interface LessonShown {
  /** "3 of 10". */
  count: string;
  title: string;
  text: string;
}
