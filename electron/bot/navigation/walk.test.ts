import { expect, test } from 'vitest';
import { builtInScenario } from '../../games/battle/content/catalogue';
import { openingOf } from '../../lab/opening';
import { seededRng, oneOf } from '../rng';
import { latticeOf } from './lattice';
import { networkOf } from './network';
import { apart } from './spot';
import { Walk } from './walk';

const lengthOf = (start, route) => route?.reduce((sum, to, index) => sum + apart(route[index - 1] ?? start, to), 0);

test.each(['Beacon Hill', 'Breakout from the Brig'])(
  'on %s, a walk to one spot finds as short a way as a walk to them all',
  (table) => {
    const lattice = latticeOf(openingOf(builtInScenario(table)).table);
    const network = networkOf(lattice, { width: 4, depth: 2 }, 0);
    const footholds = lattice.spots.filter((spot) => network.fits(spot));
    const rng = seededRng(7);
    const outcomes = new Set();
    for (let trial = 0; trial < 200; trial++) {
      const start = oneOf(footholds, rng);
      const goal = oneOf(lattice.around(start, 8), rng);
      const whole = lengthOf(start, new Walk(network, start, 15).routeTo(goal));
      const aimed = lengthOf(start, new Walk(network, start, 15, null, goal).routeTo(goal));
      expect(aimed?.toFixed(6)).toBe(whole?.toFixed(6));
      outcomes.add(whole === undefined);
    }
    expect(outcomes.size).toBe(2);
  },
);
