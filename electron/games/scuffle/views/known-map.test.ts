import { expect, test } from 'vitest';
import { AS_PUBLIC } from '#shared/game/viewer';
import { boxAround, distance } from '#shared/geometry/points';
import { allOf, mapOn } from '#shared/scuffle/map/changes';
import { coverFor, roomAt } from '#shared/scuffle/map/rooms';
import { maskingOf } from '../../../engine/masked-pictures';
import { anyKind } from '../../kind';
import { LoadedGame } from '../../loaded-game';
import { scuffleKind } from '../kind';
import { table } from '../testing/games';
import { DECK } from '../testing/maps';

const PICTURE = `${'a'.repeat(64)}.webp`;
const [WEST, MIDDLE] = [10, 30].map((x) => roomAt(DECK, [x, 18]));

/** The crew in the first room, and the beast in the second, which is covered. */
function boarding() {
  const played = table();
  const beast = played.game.state.opponents[0].id;
  played.submit({ do: 'set-map', map: mapOn({ ...DECK, picture: PICTURE }, 'The deck', 'deck') });
  played.submit({ do: 'place', who: beast, at: [36, 18] });
  played.submit({ do: 'reveal', area: WEST });
  return { ...played, beast };
}

const tv = (game, step, viewer = AS_PUBLIC) =>
  scuffleKind.tvView(scuffleKind.view(game, viewer, step), { title: 'Tonight' });
const eastEdge = ({ map }) => boxAround(map.revealed.flat()).right;

test('an opponent comes on to the TV with its room, and undo takes both off again', () => {
  const { game, submit, act } = boarding();
  const before = tv(game);
  expect([eastEdge(before), before.opponents, before.markers.length]).toEqual([24.2, [], 3]);
  expect(tv(game, undefined, { is: 'hero', hero: 'quinn' })).toEqual(before);
  submit({ do: 'reveal', area: MIDDLE });
  expect([eastEdge(tv(game)), tv(game).opponents.length, tv(game).markers.length]).toEqual([48.2, 1, 4]);
  expect(tv(game).markers.slice(0, 3)).toEqual(before.markers);
  act({ do: 'undo' });
  expect(tv(game)).toEqual(before);
});

test('the crew is set out in the first room that is revealed, clear of each other and of its walls', () => {
  const places = tv(boarding().game).markers.map(({ at }) => at);
  expect(places.filter(([x]) => x < 2.25 || x > 24 - 2.25)).toEqual([]);
  for (const [one, other] of [places, places.slice(1), places.toReversed()])
    expect(distance(one, other)).toBeGreaterThan(4.5);
});

test('a room that is covered again is covered in a replay and in a fork', () => {
  const { game, submit } = boarding();
  submit({ do: 'reveal', area: MIDDLE });
  const step = game.timeline.cursor;
  submit({ do: 'cover', area: coverFor(MIDDLE, game.state.map.revealed) });
  const fork = new LoadedGame(anyKind(scuffleKind), game.record).fork(step, false).game;
  for (const view of [tv(game, step), tv(fork), tv(fork, step)])
    expect([eastEdge(view), view.opponents, view.map.table.walls.length]).toEqual([24.2, [], 3]);
});

test('the picture goes by another name until all of it is revealed', () => {
  const { game, submit } = boarding();
  expect(JSON.stringify(tv(game))).not.toContain(PICTURE);
  const { revealed } = game.state.map;
  expect(maskingOf(tv(game).map.table.picture)).toEqual({ source: PICTURE, width: 72, height: 36, revealed });
  submit({ do: 'reveal', area: allOf(DECK) });
  expect(tv(game).map.table.picture).toBe(PICTURE);
});

test('putting the map away does not show who lay in wait on it', () => {
  const { game, submit } = boarding();
  submit({ do: 'set-map', map: null });
  expect(tv(game)).toMatchObject({ opponents: [], markers: null });
});

test('a marker keeps its own size when it moves, and grows with the others', () => {
  const { game, submit } = boarding();
  submit({ do: 'place', who: 'quinn', at: [5, 5], size: 2 });
  submit({ do: 'place', who: 'quinn', at: [6, 6] });
  submit({ do: 'size-markers', across: 3 });
  expect(tv(game).markers.map(({ across }) => across)).toEqual([6, 3, 3]);
});
