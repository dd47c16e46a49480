import { seededRng, shuffled, type Rng } from '../rng';

/** A turn seldom needs more numbers: a card, a recovery die, the attack's two dice, and two to spare. */
const EVEN_DRAWS = 6;

/**
 * The chance for one turn of each of `trials` trials. Taken over all of them, each draw covers 0 to 1 evenly, so a few
 * trials meet every face of a die equally often. Asking again for a trial gives the same numbers.
 */
export function evenChance(trials: number, rng: Rng): (trial: number) => Rng {
  const draws = Array.from({ length: EVEN_DRAWS }, () =>
    shuffled(
      Array.from({ length: trials }, (_, share) => (share + rng()) / trials),
      rng,
    ),
  );
  const seed = Math.floor(rng() * 2 ** 31);
  return (trial) => {
    const later = seededRng(seed + trial);
    let drawn = 0;
    return () => draws[drawn++]?.[trial] ?? later();
  };
}
