import type { BattleEvent } from '#shared/battle/events';
import type { Battle } from '#shared/battle/model';
import type { CardShown } from '#shared/battle/views';
import type { Card } from '#shared/cards';
import { isolate, list } from '#shared/words';
import { eventsOn } from '../rules/event';
import { eventsOf, lastDraw, type KnownBattle } from './history';
import { lackOf } from './no-effect';
import { recount } from './sentences';

/** Why a card did nothing, when the list of events may have promised that it would. */
function whyNoEvent(battle: Battle, card: Card): string {
  const events = eventsOn(battle, card).map(({ event }) => event);
  const names = [...new Set(events.map(({ name }) => isolate(name)))];
  const [first] = events;
  if (!first) return 'This card triggers nothing.';
  if (names.length > 1) return `${list(names)} have no unit to affect.`;
  return `${list(names)} needs ${lackOf(battle, first.effect)}.`;
}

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
  if (!effect && before.belief) return { ...shown, title: 'All quiet', text: 'No event in sight.', quiet: true };
  if (!effect) return { ...shown, title: 'No event', text: whyNoEvent(before, drawn.card), quiet: true };
  const began = events.indexOf(effect);
  const text = effect.note ?? recount(before, events, (event, index) => index > began && event.is !== 'ended');
  return { ...shown, title: effect.name ?? '', text };
}

/** The latest card, which may be one whose event is still being resolved. */
export function cardShown(known: KnownBattle): CardShown | null {
  const { state: battle, step, underWay, playedBy } = known;
  const open = underWay?.open;
  const waitingFor = open?.kind === 'roll' ? open.detail : `${open?.title ?? ''}.`;
  const fresh = underWay && cardIn(playedBy(step) + 1, battle, underWay.events, waitingFor);
  const last = fresh ? undefined : lastDraw(known);
  if (!last) return fresh;
  const { before, entry, veiled } = last;
  const shown = cardIn(playedBy(last.step), before, entry.events);
  const isAftermath = ({ is }: BattleEvent): boolean => is !== 'card-drawn' && is !== 'ended';
  return shown && veiled
    ? { key: shown.key, card: shown.card, title: 'An event', text: recount(before, entry.events, isAftermath) }
    : shown;
}
