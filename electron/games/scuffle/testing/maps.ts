import { asKind } from '#shared/battle/terrain/features';
import { USUAL } from '#shared/battle/terrain/kinds';
import { brushed } from '#shared/geometry/regions';
import { mapOn } from '#shared/scuffle/map/changes';
import { coverFor, roomAt } from '#shared/scuffle/map/rooms';

/** "0,0 10,0" as points. */
const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

export const wall = (text, kind = 'wall') => asKind({ id: text, points: points(text) }, kind);

export const piece = (text, name) => ({
  ...{ id: text, kind: 'rubble', name, outline: points(text), objective: false },
  ...USUAL.rubble,
});

/** Three rooms in a row, with doors at x = 24 and x = 48. A heap of cargo lies across the first wall. */
export const DECK = {
  width: 72,
  height: 36,
  look: 'deck',
  terrain: [piece('20,2 30,2 30,8 20,8', 'Cargo')],
  walls: [24, 48].flatMap((x) => [wall(`${x},0 ${x},15`), wall(`${x},15 ${x},21`, 'door'), wall(`${x},21 ${x},36`)]),
};

/** It leaves the deck's third room alone. */
export function randomMapChange(pick, { map }, who) {
  const spot = () => [pick.whole(3, 44), pick.whole(3, 33)];
  const room = () => roomAt(DECK, [pick.one([10, 30]), 18]);
  return pick.weighted([
    [map ? 1 : 12, () => ({ do: 'set-map', map: pick.odds(0.8) ? mapOn(DECK, 'The deck', 'deck') : null })],
    [6, () => ({ do: 'reveal', area: pick.odds(0.6) ? room() : brushed([spot(), spot()], 3) })],
    [3, () => ({ do: 'cover', area: pick.odds(0.6) ? coverFor(room(), map?.revealed ?? []) : brushed([spot()], 3) })],
    [3, () => ({ do: 'place', who, at: spot(), size: pick.one([0.5, 2]) })],
    [1, () => ({ do: 'size-markers', across: pick.whole(2, 8) })],
  ]);
}
