import { describeEffect } from '#shared/battle/effects';
import { does, factionOf, factionsOf } from '#shared/battle/factions';
import type { Battle, CardEvent, Unit } from '#shared/battle/model';
import { DECK, type Card } from '#shared/cards';
import { capitalise } from '#shared/words';
import { choose, drawCard } from '../../../engine/asking';
import { canTakeEffect, resolveEffect } from './effects';
import { inChoosersOrder, isBeyondChoice, numberToChooser } from './fog';
import { hasHidden, publicBattle } from './hidden';
import { emit, type Steps } from './steps';
import { nameOf, onTable } from './units';

interface Triggered {
  event: CardEvent;
  /** Absent for the scenario's own events. */
  self?: Unit;
}

/** A scenario's event goes by its name, and a later one of the same name by its place too. */
export function eventIdOf({ rules: { events } }: Battle, event: CardEvent): string {
  const place = events.indexOf(event);
  return events.findIndex(({ name }) => name === event.name) === place ? event.name : `${event.name} #${place + 1}`;
}

const idOf = (battle: Battle, { event, self }: Triggered): string => self?.id ?? eventIdOf(battle, event);

/** The events that name this card, whether or not they have a unit to affect. */
export function eventsOn(battle: Battle, card: Card): Triggered[] {
  const events: Triggered[] = [];
  for (const event of battle.rules.events) if (event.cards.includes(card)) events.push({ event });
  for (const self of inChoosersOrder(battle, onTable(battle))) {
    const { event } = self.profile;
    if (event?.cards.includes(card) && !isBeyondChoice(battle, self)) events.push({ event, self });
  }
  return events;
}

const triggeredBy = (battle: Battle, card: Card): Triggered[] =>
  eventsOn(battle, card).filter(({ event, self }) => canTakeEffect(battle, event.effect, { self }));

/** Whether it triggers only because of a hidden unit: its owner, or all that it could affect. */
const isSecret = (battle: Battle, { event, self }: Triggered): boolean =>
  hasHidden(battle) &&
  !battle.options.doubleBlind &&
  (self?.hidden === true || !canTakeEffect(publicBattle(battle), event.effect, { self }));

/** The first phase: one card, and exactly one of the events that it triggers. */
export function* draw(battle: Battle): Steps<Battle> {
  const player = factionOf(battle, battle.side);
  const { card, ifDrawn } = yield* drawCard(`${does(player, 'draws')} a card`, battle.drawn);
  if (ifDrawn === 'reshuffle' && battle.drawn.includes(card)) yield* emit({ is: 'deck-reshuffled' });
  const after = yield* emit({ is: 'card-drawn', card });

  const chosen = yield* choose(
    { key: 'event', of: 'event', about: card, title: `${does(player, 'chooses')} one event` },
    triggeredBy(after, card),
    ({ event, self }) => {
      const effect = describeEffect(event.effect, factionsOf(battle));
      return {
        id: idOf(after, { event, self }),
        label: event.name,
        ...(self && { number: numberToChooser(battle, self) }),
        detail: self ? `${nameOf(battle, self)}: ${effect}` : capitalise(effect),
        ...(isSecret(after, { event, self }) && { secret: true }),
      };
    },
  );
  if (chosen) {
    const { event, self } = chosen;
    yield* resolveEffect(after, event.effect, { id: idOf(after, chosen), name: event.name, self });
  }

  if (after.drawn.length === DECK.length) yield* emit({ is: 'deck-reshuffled' });
  return yield* emit({ is: 'phase-began', phase: 'action' });
}
