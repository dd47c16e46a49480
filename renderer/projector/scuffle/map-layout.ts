import type { Extent } from '#shared/tv/true-scale';

/** The rems of height that each part of a column needs, with its gap. */
const NEEDS = { rest: 4.4, hero: 3.2, opponent: 2.65, goal: 3.1, threat: 2 };
/** The most of each that are listed in full, or must be. */
const MOST = { opponents: 4, goals: 3, threats: 5 };

/** `one` column beside the map holds everything if it can, and otherwise there is one on each side. */
export function mapLayout(
  counts: { heroes: number; opponents: number; goals: number; threats: number },
  { width, height }: Extent,
): { columns: 'one' | 'two' | 'beneath'; heroPlaces: number; opponentRems: number } {
  const opponentRems = Math.min(counts.opponents, MOST.opponents) * NEEDS.opponent;
  const clocks =
    Math.min(counts.goals, MOST.goals) * NEEDS.goal + Math.min(counts.threats, MOST.threats) * NEEDS.threat;
  const fitsInOne = NEEDS.rest + counts.heroes * NEEDS.hero + opponentRems + clocks <= height;
  const room = height > width ? height / 2 : height;
  return {
    columns: height > width ? 'beneath' : fitsInOne || opponentRems + clocks === 0 ? 'one' : 'two',
    heroPlaces: Math.floor((room - NEEDS.rest) / NEEDS.hero),
    opponentRems,
  };
}
