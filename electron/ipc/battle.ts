import type { BATTLE_REQUESTS } from '#shared/api/battle';
import type { Handlers } from '#shared/api/requests';
import type { Battle } from '#shared/battle/model';
import { battleInView, startBattle } from '../games/battle/in-session';
import { musterFor } from '../games/battle/muster';
import { previewMove, sightLine } from '../games/battle/rules/previews';
import { aimAt } from '../games/battle/routes/aim';
import { reachOf } from '../games/battle/routes/reach';
import { unitOf } from '../games/battle/rules/units';
import { publishedSummaries } from '../games/battle/scenario/summaries';
import type { Services } from '../services';

export function battleHandlers({ session, store }: Services): Handlers<typeof BATTLE_REQUESTS> {
  const battle = (): Battle => battleInView(session);
  return {
    'battle.tables': publishedSummaries,
    'battle.create': (choices) => startBattle(session, store, choices),
    'battle.muster': () => musterFor(session.ledger, battle()),
    'battle.preview': ({ command }) => previewMove(battle(), command),
    'battle.reach': ({ unit, waypoints, degrees }) => reachOf(battle(), unitOf(battle(), unit), waypoints, degrees),
    'battle.aim': (order) => aimAt(battle(), order.do, order.unit, order.at),
    'battle.sight': ({ from, to }) => to.map((point) => sightLine(battle(), from, point)),
  };
}
