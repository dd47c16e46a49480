// How near to fair a battle is, and what came of looking for a change that makes it so.
import type { Factions } from '../battle/factions';
import { enemyOf, type Side } from '../battle/terms';
import { count } from '../words';
import { leaderIn, totalOf, type Counts } from './figures';
import { shareOf, type Share } from './statistics';
import { FAIR } from './verdict';

/** Draws count as unfair, or a turn limit that drew nearly every battle would look like the best change. */
const DRAW_WEIGHT = 0.25;

/** The side's share of the decided battles. */
export const winsOf = (counts: Counts, side: Side): Share =>
  shareOf(counts[side], counts[side] + counts[enemyOf(side)]);

const leadIn = (counts: Counts): number => (counts.red + counts.blue > 0 ? winsOf(counts, leaderIn(counts)).share : 1);

const drawsIn = (counts: Counts): number => counts.draw / Math.max(1, totalOf(counts));

/** 0 for an even battle that is never drawn. */
export const unfairnessOf = (counts: Counts): number => leadIn(counts) - 0.5 + DRAW_WEIGHT * drawsIn(counts);

export const isFair = (counts: Counts): boolean => leadIn(counts) <= FAIR && drawsIn(counts) <= 0.5;

/** A gain of less than this could well be luck, in the battles that confirm a change. */
const CLEAR_GAIN = 0.04;

export interface Advice {
  title: string;
  text: string;
  /** Which of the changes to recommend, counting from 1, or null for none. */
  best: number | null;
}

/** `offers` are the results under the changes that were left, of all that were `tried`. */
export function adviceOn(before: Counts, offers: Counts[], tried: number, factions: Factions): Advice {
  if (isFair(before)) return { title: 'It is fair as it stands', text: 'No change is needed.', best: null };
  if (tried === 0) return { title: 'Nothing to try yet', text: 'Put both armies on the table first.', best: null };
  const fair = offers.filter(isFair);
  const helpful = offers.filter((offer) => unfairnessOf(offer) < unfairnessOf(before) - CLEAR_GAIN);
  const [fairest] = (fair.length > 0 ? fair : helpful).toSorted((a, b) => unfairnessOf(a) - unfairnessOf(b));
  const best = fairest ? offers.indexOf(fairest) + 1 : null;
  const changes = count(tried, 'small change');
  if (fair.length > 0) {
    const title = `${['One way', 'Two ways'][fair.length - 1] ?? 'Three ways'} to a fair fight`;
    return { title, text: `The best of ${changes}, played again on fresh dice.`, best };
  }
  const title = 'No small change makes it fair';
  if (fairest) return { title, text: `These come closest, of ${changes}. Apply one, and balance it again.`, best };
  const why = drawsIn(before) > 0.5 ? 'Most battles are drawn' : `${factions[leaderIn(before)].name} stayed ahead`;
  return { title, text: `${why} through ${changes}. Look at the goals, the table and the deployment.`, best };
}
