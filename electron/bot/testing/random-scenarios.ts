// Scenarios such as the editor can make, and many that nobody would: any size, ground, troops and goals.
import { EFFECT_KINDS, EFFECTS } from '#shared/battle/effect-table';
import { parseEffect } from '#shared/battle/effects';
import { GOAL_KINDS, goalRule } from '#shared/battle/goal-table';
import { EDGES, forEachSide, TERRAIN_KINDS } from '#shared/battle/terms';
import { writtenTerrain } from '#shared/battle/written';
import { DECK } from '#shared/cards';
import { DICE } from '#shared/dice';
import { battleFrom, starterRoster } from '../../games/battle/content/catalogue';

const WHOM = ['self', 'target', 'nearby', 'friend', 'enemy', 'Red I/V', 'Blue'];

function randomEffect(pick, of) {
  const kind = pick.one([...EFFECT_KINDS, 'by hand']);
  const size = EFFECTS[kind]?.sized ? pick.one([' 2', ' d4', ' d6']) : '';
  return parseEffect(`${kind}${size} on ${pick.one(WHOM)}`, of);
}

const randomEvent = (pick, name) => ({
  name,
  trigger: 'some',
  cards: pick.some(DECK, 0.2),
  effect: randomEffect(pick, 'event'),
});

function randomProfile(pick, profile) {
  const dice = () => ({ dice: [pick.one(DICE), pick.one(DICE)], keep: pick.one(['H', 'L', 'A']) });
  return {
    ...profile,
    move: pick.one([0, 1.5, 8, 13, 13, 25, 90]),
    base: pick.odds(0.5) ? { diameter: pick.number(1, 5) } : { width: pick.number(1, 6), depth: pick.number(1, 4) },
    range: pick.one([null, null, 12, 30]),
    attack: { I: dice(), V: dice(), W: dice() },
    recovery: pick.one(DICE),
    doubles: pick.odds(0.8) ? randomEffect(pick, 'doubles') : null,
    event: pick.odds(0.5) ? randomEvent(pick, `${profile.name} event`) : null,
  };
}

/** Corners are often on whole centimetres, where they lie exactly in line with the lattice. */
export function randomTable(pick, width, height) {
  const snap = (length) => (pick.odds(0.5) ? Math.round(length) : length);
  const anywhere = () => [pick.whole(0, width), pick.whole(0, height)];
  const piece = () => {
    const [x, y] = anywhere();
    const corners = pick.whole(3, 9);
    const outline = Array.from({ length: corners }, (_, index) => {
      const [angle, radius] = [(2 * Math.PI * index) / corners, pick.number(2, 8)];
      return [snap(x + radius * Math.cos(angle)), snap(y + radius * Math.sin(angle))];
    });
    return { kind: pick.one(TERRAIN_KINDS), outline, objective: pick.odds(0.25) };
  };
  const wall = (_, index) => {
    const [x, y] = anywhere();
    const points = Array.from({ length: pick.whole(2, 4) }, () => [x + pick.whole(-8, 8), y + pick.whole(-8, 8)]);
    return { id: `w${index}`, points, door: pick.one([null, null, 'open', 'closed']), locked: index === 2 };
  };
  return {
    width,
    height,
    terrain: writtenTerrain.parse(Array.from({ length: pick.whole(0, 10) }, piece)),
    walls: Array.from({ length: pick.whole(0, 6) }, wall),
  };
}

function randomGoal(pick) {
  const { fresh, asking } = goalRule({ kind: pick.one(['destroy', ...GOAL_KINDS]) });
  if (fresh.kind !== 'destroy') return asking(fresh, pick.whole(1, 3));
  return { ...(pick.odds(0.5) ? fresh : asking(fresh, pick.whole(1, 3))), objectivesCount: pick.odds(0.5) };
}

export function randomScenario(pick) {
  const sides = forEachSide(() => ({
    limits: { units: pick.whole(1, 7), walkers: pick.whole(0, 2), typeShare: 1 },
    zone: { edge: pick.one(EDGES), depth: pick.whole(14, 22) },
    exits: pick.some(EDGES, 0.4),
    goals: Array.from({ length: pick.one([0, 1, 1, 1, 2, 2]) }, () => randomGoal(pick)),
  }));
  return battleFrom({
    rules: {
      name: 'Random',
      briefing: '',
      firstTurn: pick.one(['red', 'blue', 'dice-off']),
      events: pick.some(['One', 'Two']).map((name) => randomEvent(pick, name)),
      sides,
      ...(pick.odds(0.6) && { turnLimit: pick.whole(1, 40) }),
    },
    table: randomTable(pick, pick.whole(45, 90), pick.whole(45, 70)),
    options: { cover: pick.one([0, 2]), supportSeesTargetOnly: pick.odds(0.3), redWinsWhenBlueCannot: pick.odds(0.3) },
    roster: starterRoster().map((profile) => (pick.odds(0.6) ? randomProfile(pick, profile) : profile)),
    readyForces: forEachSide(() => []),
  });
}
