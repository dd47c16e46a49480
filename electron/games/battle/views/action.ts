import type { ActionShown } from '#shared/battle/views';
import { findUnit, unitOf } from '../rules/units';
import { eventsOf, isAction, sinceLastAction, type KnownBattle } from './history';

/** The attack being declared, or else the last move or attack, while its units are as it left them. */
export function actionShown(known: KnownBattle): ActionShown | null {
  const { state: battle, step, playedBy } = known;
  const declared = known.underWay?.command;
  if (declared?.do === 'attack') {
    const { primary, support, target } = declared;
    return { kind: 'attack', key: `${playedBy(step)}:aiming`, primary, support, target, damage: null };
  }
  const moment = sinceLastAction(known).find(isAction);
  if (!moment) return null;
  const played = playedBy(moment.step);
  const unmoved = (id: string): boolean => findUnit(battle, id)?.at === unitOf(moment.after, id).at;
  const [moved] = eventsOf(moment.entry.events, 'moved');
  if (moved && unmoved(moved.unit)) {
    const path = [unitOf(moment.before, moved.unit).at, ...moved.path];
    return { kind: 'move', key: `${played}:${moved.length}`, figure: moved.unit, path };
  }
  const [told] = eventsOf(moment.entry.events, 'tape-moved');
  if (told && unmoved(told.unit)) {
    return { kind: 'move', key: `${played}`, figure: told.unit, path: [unitOf(battle, told.unit).at] };
  }
  const [hit] = eventsOf(moment.entry.events, 'attacked');
  if (!hit || ![hit.primary, hit.target, ...hit.support].every(unmoved)) return null;
  const { primary, support, target, damage, faces } = hit;
  return { kind: 'attack', key: `${played}:${faces.join()}`, primary, support, target, damage };
}
