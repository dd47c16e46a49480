// A subject for `playTwoEvenings`: scuffles on maps that differ only in a room that is never revealed.
import { allOf, mapOn } from '#shared/scuffle/map/changes';
import { roomAt } from '#shared/scuffle/map/rooms';
import { DECK, piece, randomMapChange, wall } from '../../games/scuffle/testing/maps';
import { secretScuffles } from './secret-games';

const submit = (command) => ({ do: 'submit', command });
const isOwn = ({ id }) => id.includes('-hidden-');
const inLastRoom = (pick) => [pick.whole(50, 71), pick.whole(1, 35)];

/** Its own furniture and picture, a wall that meets the last room's from behind, and a piece that begins in sight. */
function ownTable(pick) {
  const spots = (count) => Array.from({ length: count }, () => inLastRoom(pick)).join(' ');
  const several = (make) => Array.from({ length: pick.whole(1, 6) }, make);
  const level = pick.whole(2, 12);
  const walls = [...several(() => wall(spots(2), pick.one(['wall', 'door']))), wall(`48,${level} 60,${level}`)];
  const terrain = [
    ...several(() => piece(spots(3), spots(1))),
    piece(`40,26 50,26 ${pick.whole(55, 70)},28 50,30 40,30`),
  ];
  const picture = `${String(pick.whole(1, 1e9)).padStart(64, 'b')}.webp`;
  return { ...DECK, walls: [...walls, ...DECK.walls], terrain: [...terrain, ...DECK.terrain], picture };
}

const withTable = (scuffle, table) => ({ ...scuffle, map: { ...scuffle.map, table } });

export const secretRooms = {
  ...secretScuffles,
  randomStart: (pick) => ({
    ...secretScuffles.randomStart(pick),
    mode: 'scuffle',
    board: true,
    map: { ...mapOn(DECK, 'The deck', 'deck'), revealed: roomAt(DECK, [10, 18]) },
  }),
  randomCommand(pick, scuffle, underWay) {
    const command = pick.odds(0.3)
      ? randomMapChange(pick, scuffle, pick.one([...scuffle.heroes, ...scuffle.opponents]).id)
      : secretScuffles.randomCommand(pick, scuffle, underWay);
    return command.do === 'set-map' ? { do: 'cover', area: allOf(DECK) } : command;
  },
  /** Nothing but the cover hides the evening's own opponents. */
  withSecrets(pick, start) {
    const scuffle = secretScuffles.withSecrets(pick, start);
    return {
      ...withTable(scuffle, ownTable(pick)),
      opponents: scuffle.opponents.map((each) => (isOwn(each) ? { ...each, shown: 'figures' } : each)),
      markers: scuffle.opponents.filter(isOwn).map(({ id }) => ({ id, at: inLastRoom(pick) })),
    };
  },
  secretSteps(pick, game) {
    const who = pick.one(game.state.opponents.filter(isOwn))?.id ?? 'nobody';
    const others = secretScuffles.secretSteps(pick, game);
    const isMoved = pick.odds(0.3) || others[0].command.do === 'place';
    return isMoved ? [submit({ do: 'place', who, at: inLastRoom(pick), size: pick.one([1, 3]) })] : others;
  },
  withoutSecrets: (scuffle) => withTable(secretScuffles.withoutSecrets(scuffle), null),
};
