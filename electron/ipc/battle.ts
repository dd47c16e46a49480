import type { Battle } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import type { Handlers, RequestName } from '#shared/ipc';
import { booksOf } from '../desk/army-books';
import type { Desk } from '../desk/desk';
import { fitToField, musterFor } from '../rules/armies/muster';
import { publishedOffers } from '../rules/battle/design/offers';
import { battleOn, withRoster } from '../rules/battle/design/start';
import { battleKind } from '../rules/battle/kind';
import { previewMove, sightLine } from '../rules/battle/previews';
import { reachOf } from '../rules/battle/reach';
import { unitOf } from '../rules/battle/units';
import { Playable } from '../rules/playable';
import { designOf, titleOf } from '../saves/library/designs';
import { rosterShelf } from '../saves/library/shelf';

export function battleHandlers(desk: Desk): Pick<Handlers, Extract<RequestName, `battle.${string}`>> {
  const battle = (): Battle => desk.needBattle().state;
  return {
    'battle.tables': publishedOffers,
    async 'battle.create'(choices) {
      const chosen = await designOf(desk.store, choices.table);
      const roster = choices.roster && !choices.ready ? await rosterShelf(desk.store).get(choices.roster) : null;
      const design = roster ? withRoster(chosen, roster.profiles) : chosen;
      const playable = Playable.start(battleKind, battleOn(design, choices));
      if (choices.standing) {
        const books = await booksOf(desk);
        // A side with nobody fit to field is refused, and picks from the roster instead.
        for (const side of SIDES.filter((each) => !design.scenario.sides[each].fixed))
          playable.act({ do: 'submit', command: { do: 'field-army', side, army: fitToField(books, side) } });
      }
      const title = choices.title.trim() || titleOf(choices.table, design);
      return desk.startGame(title, playable, { unseen: choices.unseen ?? false });
    },
    'battle.muster': async () => musterFor(await booksOf(desk), battle()),
    'battle.preview': ({ command }) => previewMove(battle(), command),
    'battle.reach': ({ unit, waypoints, degrees, sector }) =>
      reachOf(battle(), unitOf(battle(), unit), waypoints, degrees, sector),
    'battle.sight': ({ from, to }) => to.map((point) => sightLine(battle(), from, point)),
  };
}
