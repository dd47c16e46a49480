import { expect, test } from 'vitest';
import { builtInScenario } from '../../games/battle/content/catalogue';
import { openingOf } from '../../lab/opening';
import { seededRng, oneOf } from '../rng';
import { navGridOf } from './nav-grid';
import { routeGraphOf } from './route-graph';
import { apart } from './spot';
import { MoveSearch } from './move-search';

const lengthOf = (start, route) => route?.reduce((sum, to, index) => sum + apart(route[index - 1] ?? start, to), 0);

test.each(['Beacon Hill', 'Breakout from the Brig'])(
  'on %s, a walk to one spot finds as short a way as a walk to them all',
  (table) => {
    const navGrid = navGridOf(openingOf(builtInScenario(table)).table);
    const graph = routeGraphOf(navGrid, { width: 4, depth: 2 }, 0);
    const standingSpots = navGrid.spots.filter((spot) => graph.fits(spot));
    const rng = seededRng(7);
    const outcomes = new Set();
    for (let trial = 0; trial < 200; trial++) {
      const start = oneOf(standingSpots, rng);
      const goal = oneOf(navGrid.around(start, 8), rng);
      const whole = lengthOf(start, new MoveSearch(graph, start, 15).routeTo(goal));
      const aimed = lengthOf(start, new MoveSearch(graph, start, 15, null, goal).routeTo(goal));
      expect(aimed?.toFixed(6)).toBe(whole?.toFixed(6));
      outcomes.add(whole === undefined);
    }
    expect(outcomes.size).toBe(2);
  },
);
