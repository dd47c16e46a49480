// The figures in plain words. Nothing is claimed that the number of games cannot bear out.
import { does, type Factions } from '../battle/factions';
import type { Outcome } from '../battle/model';
import { enemyOf, forEachSide, SIDES } from '../battle/terms';
import { percent } from '../words';
import { leaderIn, noCounts, totalOf, type Counts, type Figures } from './figures';
import { shareOf, type Share } from './statistics';
import type { Change } from './views';

/** Shares of the decided games. Up to `FAIR` for the better side is close enough to even for a game night. */
export const FAIR = 0.55;
/** From this share, a side is far stronger. */
export const LOPSIDED = 0.7;
/** An interval wider than this could hide a real edge. */
const VAGUE = 0.2;
const MANY_DRAWS = 0.1;

/** A count's heading: "Red wins" is a noun here. */
export const outcomeName = (outcome: Outcome, factions: Factions): string =>
  outcome === 'draw' ? 'Draws' : `${factions[outcome].tag} wins`;

/** How far the sides' wins are apart, as a share of all games. */
export const gapOf = (counts: Counts): number => Math.abs(counts.red - counts.blue) / Math.max(1, totalOf(counts));

export function verdictOn(counts: Counts, factions: Factions): string {
  const games = totalOf(counts);
  const drawn = shareOf(counts.draw, games);
  if (drawn.low > 0.5) return `Mostly a stalemate: ${percent(drawn.share)} of battles are drawn`;
  const leader = leaderIn(counts);
  const { share, low, high } = shareOf(counts[leader], counts.red + counts.blue);
  const { name } = factions[leader];
  const draws = drawn.low > MANY_DRAWS ? `, and ${percent(drawn.share)} of battles are drawn` : '';
  if (low <= 0.5) {
    if (high - low > VAGUE) return 'Too few results to tell';
    return (share <= FAIR ? 'A fair fight' : `Close, perhaps leaning to ${name}`) + draws;
  }
  if (share <= FAIR) return `A fair fight, with a slight lean to ${name}${draws}`;
  return (
    (share < LOPSIDED ? `${does(factions[leader], 'has')} the edge` : `${does(factions[leader], 'is')} far stronger`) +
    draws
  );
}

/**
 * The share of decided games that went to the side that moved first. It tells of the first turn only if both sides
 * have had it: otherwise it is just that side's strength.
 */
export function firstTurnOf(
  { byFirst }: Pick<Figures, 'byFirst'>,
  factions: Factions,
): { verdict: string; won: Share | null } {
  const [opener, other] = SIDES.filter((side) => totalOf(byFirst[side]) > 0);
  if (!opener) return { verdict: 'Nobody has moved yet', won: null };
  if (!other) return { verdict: `${factions[opener].name} moved first every time`, won: null };
  const wins = byFirst[opener][opener] + byFirst[other][other];
  const won = shareOf(wins, wins + byFirst[opener][enemyOf(opener)] + byFirst[other][enemyOf(other)]);
  if (won.low > 0.5) return { verdict: `The first to move wins ${percent(won.share)} of decided battles`, won };
  if (won.high < 0.5) return { verdict: `The second to move wins ${percent(1 - won.share)} of decided battles`, won };
  return { verdict: 'Moving first makes no clear difference', won };
}

/** A variant's results by who moved first. For a side that never did, they come from one that differs only in that. */
export function byFirstIn(all: Pick<Figures, 'byFirst'>[], changes: Change[], variant: number): Figures['byFirst'] {
  const isAlike = (index: number): boolean => index === 0 || changes[index - 1]?.kind === 'first';
  const sources = [all[variant], ...(isAlike(variant) ? all.filter((_, index) => isAlike(index)) : [])];
  return forEachSide(
    (side) =>
      sources.map((figures) => figures?.byFirst[side]).find((counts) => counts && totalOf(counts) > 0) ?? noCounts(),
  );
}
