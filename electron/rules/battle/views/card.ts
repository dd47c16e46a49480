import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { CardShown } from '#shared/battle/views';
import { eventsOf, lastDraw, type BattleGame } from './history';
import { recount } from './sentences';

function cardIn(step: number, before: Battle, events: readonly BattleEvent[], waitingFor?: string): CardShown | null {
  const [drawn] = eventsOf(events, 'card-drawn');
  if (!drawn) return null;
  const shown = { key: `${step}:${drawn.card}`, card: drawn.card };
  const [effect] = eventsOf(events, 'effect-began');
  if (waitingFor) {
    const title = effect?.name ?? 'Events';
    // The question names its event, which already stands above it here.
    return { ...shown, title, text: waitingFor.replace(`${title}: `, '') };
  }
  if (!effect) return { ...shown, title: 'No event', text: 'Nothing on the table answers to this card.' };
  const began = events.indexOf(effect);
  const text = effect.note ?? recount(before, events, (event, index) => index > began && event.is !== 'ended');
  return { ...shown, title: effect.name ?? '', text };
}

/** The latest card at a step. `live` counts one whose event is still being resolved. */
export function cardShown(game: BattleGame, step: number, live: boolean): CardShown | null {
  const underWay = live ? game.underWay : null;
  const open = underWay?.open;
  const waitingFor = open?.kind === 'roll' ? open.detail : `${open?.title ?? ''}.`;
  const fresh = underWay && cardIn(step + 1, game.state, underWay.events, waitingFor);
  const last = fresh ? undefined : lastDraw(game, step);
  return last ? cardIn(last.step, last.before, last.entry.events) : fresh;
}
