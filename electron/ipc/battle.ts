import type { Battle } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { Handlers, RequestName } from '#shared/ipc';
import { booksOf } from '../desk/army-books';
import type { Desk } from '../desk/desk';
import { fitToField, musterFor } from '../rules/armies/muster';
import { startingBattle, TABLE_NAMES } from '../rules/battle/content/catalogue';
import { battleKind } from '../rules/battle/kind';
import { previewMove, sightLine } from '../rules/battle/previews';
import { reachOf } from '../rules/battle/reach';
import { unitOf } from '../rules/battle/units';
import { sceneOf } from '../rules/battle/views/scene';
import { Playable } from '../rules/playable';

export function battleHandlers(desk: Desk): Pick<Handlers, Extract<RequestName, `battle.${string}`>> {
  const battle = (): Battle => {
    const { playable } = desk;
    if (playable.name !== 'battle') throw new Error('No battle is open.');
    return playable.game.state;
  };
  return {
    'battle.tables': () =>
      TABLE_NAMES.map((name) => {
        const ready = startingBattle({ table: name, ready: true });
        return { name, scenario: ready.scenario, scene: sceneOf(ready) };
      }),
    async 'battle.create'(choices) {
      const playable = Playable.start(battleKind, startingBattle(choices));
      if (choices.standing) {
        const books = await booksOf(desk);
        // A side with nobody fit to field is refused, and picks from the roster instead.
        for (const side of SIDES)
          playable.act({ do: 'submit', command: { do: 'field-army', side, army: fitToField(books, side) } });
      }
      return desk.startGame(choices.title.trim() || choices.table, playable, { unseen: choices.unseen ?? false });
    },
    'battle.muster': async () => musterFor(await booksOf(desk), battle()),
    'battle.preview': ({ command }) => previewMove(battle(), command),
    'battle.reach': ({ unit, waypoints, degrees, sector }) =>
      reachOf(battle(), unitOf(battle(), unit), waypoints, degrees, sector),
    'battle.sight': ({ from, to }) => to.map((point) => sightLine(battle(), from, point)),
  };
}
