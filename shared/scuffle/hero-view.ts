// What a hero's phone is sent, and what it may send.
import { z } from 'zod';
import type { Die } from '../dice';
import { name } from '../schemas';
import type { HeroSheet } from './model';
import { RESPONSES, type Outlook, type Response, type Situation } from './terms';
import type { AttemptShown } from './views';

export const heroOrder = z.discriminatedUnion('do', [
  z.object({ do: z.literal('respond'), response: z.enum(RESPONSES) }),
  /** Asks the referee to count a Knack or a piece of gear. */
  z.object({ do: z.literal('use'), name }),
  /** `faces` are real dice, one for each of the view's that is still to roll. Without them the app rolls. */
  z.object({ do: z.literal('roll'), faces: z.array(z.int()).max(2).optional() }),
  z.object({ do: z.literal('choose'), offered: z.literal([0, 1]) }),
]);
export type HeroOrder = z.infer<typeof heroOrder>;

export interface HeroDie {
  die: Die;
  face: number | null;
}

export interface HeroTurn extends Pick<
  AttemptShown,
  'doing' | 'difficulty' | 'needed' | 'modifier' | 'result' | 'offer'
> {
  /** Those that the situation allows. */
  responses: readonly Response[];
  response: Response | null;
  /** The hero's Knacks and gear, and whether the referee has counted each. */
  edges: { name: string; granted: boolean }[];
  chance: number;
  /** Empty if the players know of none. */
  risk: string;
}

export interface HeroView {
  kind: 'scuffle';
  sheet: Omit<HeroSheet, 'player'> & { gumption: number };
  /** Null for single checks. */
  round: number | null;
  heat: number;
  /** How many of the hero's turns have been confirmed in this game. */
  turnsTaken: number;
  /** Set while the heroes are rolling for their situations. */
  outlook: Outlook | null;
  situation: Situation | null;
  /** The hero's own, for their situation or their turn. */
  dice: HeroDie[];
  turn: HeroTurn | null;
  /** Somebody else's turn. */
  watching: Pick<AttemptShown, 'name' | 'doing'> | null;
  /** The hero's turn of this round, once it is confirmed. */
  last: AttemptShown | null;
  ending: string | null;
}
