// Successive halving: all contenders play a few games, the worse half is dropped, and the rest play twice as many.
import { unfairnessOf } from '#shared/lab/fairness';
import { noCounts, type Counts } from '#shared/lab/figures';
import { SET_UPS } from '#shared/lab/terms';

export const FINALISTS = 3;
/** The games of all the rounds together. */
export const SIFTING_GAMES = 6000;
/** A round with no more contenders than this is the last. */
const LAST_ROUND = 8;
/** The most games for one contender in a round. More would only tell apart those that are about equally fair. */
const MOST_EACH = 50 * SET_UPS;

interface Round {
  contenders: number;
  /** For each contender. It goes through all the set-ups equally often. */
  games: number;
}

export function roundsFor(contenders: number): Round[] {
  const sizes: number[] = [];
  for (let left = contenders; left > FINALISTS; left = left > LAST_ROUND ? Math.ceil(left / 2) : 0) sizes.push(left);
  return sizes.map((size) => {
    const passes = Math.max(1, Math.floor(SIFTING_GAMES / sizes.length / size / SET_UPS));
    return { contenders: size, games: Math.min(MOST_EACH, passes * SET_UPS) };
  });
}

/** The fairest few, best first. `play` gives each one's results, on seeds that they share and no other round uses. */
export async function fairestOf<Contender>(
  contenders: readonly Contender[],
  play: (left: Contender[], games: number, round: number) => Promise<Counts[]>,
): Promise<Contender[]> {
  let standings = contenders.map((contender) => ({ contender, ...noCounts() }));
  for (const [round, { contenders: size, games }] of roundsFor(contenders.length).entries()) {
    const left = standings.slice(0, size);
    const results = await play(
      left.map(({ contender }) => contender),
      games,
      round,
    );
    standings = left
      .map(({ contender, red, blue, draw }, index) => {
        const more = results[index] ?? noCounts();
        return { contender, red: red + more.red, blue: blue + more.blue, draw: draw + more.draw };
      })
      .sort((a, b) => unfairnessOf(a) - unfairnessOf(b));
  }
  return standings.slice(0, FINALISTS).map(({ contender }) => contender);
}
