// How far a run's result depends on its set-up: where the units start, and in what style the computer plays them.
import type { Factions } from '../battle/factions';
import { percent } from '../words';
import { totalOf, type Counts } from './figures';
import { LOPSIDED } from './verdict';

/** With fewer games than this in any set-up, the range would be nearly all luck. */
const LEAST_GAMES = 10;
/** The standard deviation of Red's share between set-ups, with luck taken out, from which a verdict may be fragile. */
const WIDE = 0.05;
/** Luck alone scatters the set-ups further than this in one run of 20. */
const Z_95_ONE_SIDED = 1.644854;
export interface Spread {
  /** Red's least and greatest share of the decided games of any one set-up. Luck widens it. */
  low: number;
  high: number;
  fragile: boolean;
}

/** Wilson and Hilferty's approximation to the 95th centile of chi-squared. */
function chiSquared95(freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + Z_95_ONE_SIDED * Math.sqrt(variance)) ** 3;
}

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** Null if there are too few games to tell, or only one set-up. */
export function spreadOf(setUps: readonly Counts[]): Spread | null {
  if (setUps.some((counts) => totalOf(counts) < LEAST_GAMES)) return null;
  const groups = setUps
    .map(({ red, blue }) => ({ red, decided: red + blue, share: red / (red + blue) }))
    .filter(({ decided }) => decided >= LEAST_GAMES / 2);
  if (groups.length < 2) return null;
  const shares = groups.map(({ share }) => share);
  const [low, high] = [Math.min(...shares), Math.max(...shares)];
  const total = sum(groups.map(({ decided }) => decided));
  const mean = sum(groups.map(({ red }) => red)) / total;
  const freedom = groups.length - 1;
  const luck = mean * (1 - mean);
  const scatter = sum(groups.map(({ decided, share }) => decided * (share - mean) ** 2));
  const isBeyondLuck = scatter > luck * chiSquared95(freedom);
  const variance = (scatter - freedom * luck) / (total - sum(groups.map(({ decided }) => decided ** 2)) / total);
  // A side that is far stronger in every set-up is so however much its share varies.
  const isOneSided = low >= LOPSIDED || high <= 1 - LOPSIDED;
  return { low, high, fragile: isBeyondLuck && variance >= WIDE ** 2 && !isOneSided };
}

export function describeSpread(setUps: readonly Counts[], { red }: Factions): string | null {
  const spread = spreadOf(setUps);
  if (!spread) return null;
  const range = `${red.whose} share of decided battles runs from ${percent(spread.low)} to ${percent(spread.high)} over ${setUps.length} set-ups`;
  return spread.fragile
    ? `Fragile: ${range}, which is more than luck. Small changes of deployment or style of play swing this battle.`
    : `${range}, which differ in deployment and style of play.`;
}
