// Two battles that differ only in what a side does not know give that side the same views, previews and computer moves.
import { expect, test } from 'vitest';
import { enemyOf, hasToken, SIDES } from '#shared/battle/terms';
import { DECK } from '#shared/cards';
import { AS_PUBLIC } from '#shared/game/viewer';
import { actionFor, decide } from '../../../bot/player';
import { playView } from '../../../engine/play-view';
import { lostInJson } from '../../../engine/testing/lost-in-json';
import { pickerFrom } from '../../../engine/testing/picker';
import { playAtRandom } from '../../../engine/testing/random-play';
import { battleKind } from '../kind';
import { reachOf } from '../routes/reach';
import { apply } from '../rules/apply';
import { previewMove } from '../rules/previews';
import { sightingsBetween } from '../rules/sightings';
import { onTable, unitOf } from '../rules/units';
import { act, gameOf, submit } from '../testing/games';
import { battleWith, box, endless, move, unit } from '../testing/positions';
import { poseNear, randomBattle, randomCommand } from '../testing/random-battles';

const { rules, schemas, view, consoleView, tvView, narrate, report, follow, share, plan } = battleKind;

/** A wall shuts off the south-west corner, where one side has three units that differ from twin to twin. */
const YARD = [
  [0, 42],
  [20, 42],
  [20, 60],
];

function twin(owner, variant) {
  const pick = pickerFrom(variant);
  const doubles = ['damage d6 on target', 'damage d4 on nearby', 'ready on self'];
  const open = SIDES.flatMap((side) =>
    doubles.map((effect, index) =>
      unit(`${side[0]}${index + 1}`, [28 + 12 * index, side === 'red' ? 8 : 50], {
        doubles: effect,
        ...(side !== owner && index === 0 && { event: { name: 'Shell', cards: 'Q', effect: 'damage 1 on enemy' } }),
      }),
    ),
  );
  const secret = [0, 1, 2].map((index) =>
    unit(`${owner[0]}${index + 4}`, [pick.number(4, 15), 46 + 5 * index], {
      name: `Secret ${variant}-${index}`,
      type: pick.one(['I', 'V']),
      temporary: pick.whole(0, 3),
      event: { name: `Secret event ${index}`, cards: pick.one(['6', '7', '8']), effect: 'damage d4 on self' },
      recovery: 'd20',
    }),
  );
  const terrain = [box('rock', 24, 26, 38, 31), box('wood', 44, 24, 56, 33), box('town', 8, 16, 18, 26)];
  const battle = battleWith([...open, ...secret], {
    options: { doubleBlind: true },
    terrain,
    walls: [YARD],
    phase: 'event',
  });
  return gameOf(endless({ ...battle, roster: [], rules: { ...battle.rules, events: [] } }));
}

const isSecret = ({ profile }) => profile.name.startsWith('Secret');
const withoutSecrets = (battle) => ({ ...battle, units: battle.units.filter((each) => !isSecret(each)) });

/** The same dice for the same things in both twins, with doubles half of the time. */
function answerTo({ state, underWay: { open } }, seed) {
  const pick = pickerFrom(seed);
  if (open.kind === 'card') return { card: { card: pick.one(DECK), ifDrawn: 'allow' } };
  if (open.kind === 'choice') return { [open.key]: open.options.map(({ id }) => id).sort()[0] };
  const [face, isDouble] = [pick.whole(1, 4), pick.odds(0.5)];
  return Object.fromEntries(
    open.dice.map(({ key, who }) => [
      key,
      who && isSecret(unitOf(state, who)) ? 20 : key === 'attack-2' && !isDouble ? 5 : face,
    ]),
  );
}

function shownTo(viewer, game, hand) {
  const known = view(game, viewer);
  const tv = tvView(known, { title: '' });
  const { log } = playView(known, narrate);
  const earlier = view(game, viewer, game.timeline.cursor >> 1);
  return {
    ...{ tv, log, console: consoleView(known), report: report(known, []), plan: plan(tv, known.state) },
    ...{ replay: tvView(earlier, { title: '' }), latest: known.back().next().value },
    marks: [follow(known, hand), share(known, { kind: 'sight', from: [10, 50], to: [10, 50] })],
  };
}

test.each(SIDES)('whatever %s does out of sight, its enemy and the public are shown the same', (owner) => {
  const side = enemyOf(owner);
  const viewers = [{ is: 'side', side }, AS_PUBLIC];
  const games = [twin(owner, 1), twin(owner, 2)];
  const pick = pickerFrom(owner.length);
  const told = new Set();
  for (let turn = 1; turn <= 50; turn++) {
    for (const game of games) {
      while (game.underWay) {
        act(game, { do: 'answer', answers: answerTo(game, turn) });
        for (const viewer of viewers) expect(JSON.stringify(tvView(view(game, viewer), {}))).not.toContain('Secret');
      }
    }
    const [{ state }] = games;
    const mover = onTable(state, side).find((each) => !hasToken(each));
    const draft = mover && move(mover.id, poseNear(pick, mover.at, 14));
    const hand = mover && {
      turn: state.turn,
      unit: mover.id,
      draft: { command: draft, from: mover.at, waypoints: [] },
    };
    const [first, second] = games.map((game) => ({
      shown: viewers.map((viewer) => shownTo(viewer, game, hand)),
      ...(state.side === side && {
        decision: decide(game.state, side, 'quick', turn),
        // The referee's own preview is routed by what the side knows.
        route: mover && [
          previewMove(game.state, draft).command,
          reachOf(game.state, unitOf(game.state, mover.id), [], 0),
        ],
      }),
    }));
    expect(second).toEqual(first);
    for (const { text } of first.shown[0].log.lines) told.add(text.match(/acted|sighted|lost sight|hit|Shell/)?.[0]);

    if (state.side === owner && pick.odds(0.4)) {
      const ready = onTable(state, owner).find((each) => isSecret(each) && !hasToken(each));
      submit(games[0], ready ? move(ready.id, [pick.number(4, 15), ready.at[1]]) : { do: 'pass' });
      submit(games[1], { do: 'pass' });
    } else {
      const level = pick.odds(0.7) ? 'random' : 'quick';
      const { command } = actionFor(withoutSecrets(state), state.side, level, turn);
      for (const game of games) submit(game, command);
    }
  }
  expect(games[0].state.units).not.toEqual(games[1].state.units);
  expect([...told]).toEqual(expect.arrayContaining(['acted', 'sighted', 'lost sight', 'hit']));
});

function foggedStart(pick) {
  const start = randomBattle(pick, false);
  const battle = { ...start, options: { ...start.options, doubleBlind: true } };
  return battle.phase === 'set-up' ? battle : sightingsBetween(battle, battle).reduce(apply, battle);
}

function look(game, pick) {
  const side = pick.one([...SIDES, 'public']);
  const viewer = side === 'public' ? AS_PUBLIC : { is: 'side', side };
  const known = view(game, viewer);
  const { units, belief } = known.state;
  const earlier = view(game, viewer, pick.whole(0, game.timeline.cursor));
  const views = [tvView(known, { title: '' }), consoleView(known), tvView(earlier, { title: '' })];
  if (pick.odds(0.2)) views.push(playView(known, narrate));
  if (pick.odds(0.1)) expect(lostInJson(views)).toEqual([]);
  const numbers = [...units, ...belief.remembered]
    .filter(({ hidden, number }) => !hidden && number > 0)
    .map((each) => each.side + each.number);
  expect(new Set(numbers).size).toBe(numbers.length);

  // Neither the view nor its past may name a unit that the viewer has never known of.
  const everKnown = (id) =>
    game.timeline.moments.some(({ before }) =>
      before.units.some((each) => each.id === id && (each.side === side || each.sightings?.[side])),
    );
  const strangers = game.state.units.filter(
    (each) => each.side !== side && !each.sightings?.[side] && !everKnown(each.id),
  );
  const text = JSON.stringify([known.state, known.underWay, known.back().next().value]);
  expect(strangers.filter(({ id }) => text.includes(`"${id}"`))).toEqual([]);
}

test('under random play with the referee’s corrections, no view fails or names a unit that was never seen', () => {
  const tell = ({ events }) => events.map(({ is }) => is);
  const reached = playAtRandom(
    { rules, schemas, randomStart: foggedStart, randomCommand, look, tell },
    { games: 6, steps: 300, seed: 1 },
  );
  expect(['sighted', 'attacked', 'unit-hidden', 'destroyed'].filter((what) => !reached[what])).toEqual([]);
});
