import type { ActionShown } from '#shared/battle/views';
import { findUnit, unitOf } from '../units';
import { eventsOf, isAction, sinceLastAction, type BattleGame } from './history';

/** The attack being declared if `live`, or else the last move or attack, while its units are as it left them. */
export function actionShown(game: BattleGame, step: number, live: boolean): ActionShown | null {
  const declared = live ? game.underWay?.command : undefined;
  if (declared?.do === 'attack') {
    const { primary, support, target } = declared;
    return { kind: 'attack', key: `${step}:aiming`, primary, support, target, damage: null };
  }
  const moment = sinceLastAction(game, step).find(isAction);
  if (!moment) return null;
  const battle = game.timeline.stateAt(step);
  const unmoved = (id: string): boolean => findUnit(battle, id)?.at === unitOf(moment.after, id).at;
  const [moved] = eventsOf(moment.entry.events, 'moved');
  if (moved && unmoved(moved.unit)) {
    const path = [unitOf(moment.before, moved.unit).at, ...moved.path];
    return { kind: 'move', key: `${moment.step}:${moved.length}`, figure: moved.unit, path };
  }
  const [hit] = eventsOf(moment.entry.events, 'attacked');
  if (!hit || ![hit.primary, hit.target, ...hit.support].every(unmoved)) return null;
  const { primary, support, target, damage, faces } = hit;
  return { kind: 'attack', key: `${moment.step}:${faces.join()}`, primary, support, target, damage };
}
