// A battle, as it is played from the sides' own devices.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import { factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { sideOrder, sideTrial, type SideOrder, type SideTrial, type SideView } from '#shared/battle/side-play';
import { SIDES, type Side } from '#shared/battle/terms';
import type { Seating } from '../../seating';
import type { KnownBattle } from '../views/history';
import { waitsOnSecret } from './asks';
import { readOrder } from './orders';
import { tryOut } from './trials';
import { sideView } from './view';

/** Only the seats that `seats` offers are ever taken. */
const sideAt = ({ seat }: { seat: string }): Side => seat as Side;

/** Both sides deploy at once and dice off at once, and neither's orders go stale for what the other does meanwhile. */
function basisOf(view: SideView): unknown {
  const { own, shown, ready, ask } = view;
  if (shown.phase === 'dice-off') return ask;
  if (shown.phase !== 'set-up') return view;
  return [shown.scene.table, shown.scene.figures.filter(({ side }) => side === own), ready.includes(own)];
}

export const battleSeating: Seating<Battle, BattleCommand, BattleEvent, KnownBattle, SideView, SideOrder, SideTrial> = {
  seats: ({ state }, { computer }) =>
    SIDES.filter((side) => !computer?.levels[side]).map((side) => ({ id: side, name: factionOf(state, side).name })),
  viewerOf: (side) => ({ is: 'side', side }),
  keepsSeats: false,
  view: (at) => sideView(at.known, sideAt(at), at.metadata),
  isHeld: ({ game, known }) => waitsOnSecret(game, known),
  basisOf,
  orders: sideOrder,
  interpret: (at, order) => readOrder(at.game, at.known, sideAt(at), order),
  previews: { questions: sideTrial, answer: (at, trial) => tryOut(at.known, sideAt(at), trial) },
};
