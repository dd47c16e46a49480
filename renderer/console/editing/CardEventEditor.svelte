<script lang="ts">
  import { describeTrigger, triggerFor } from '#shared/battle/effect-cells';
  import type { CardEvent } from '#shared/battle/model';
  import { DECK } from '#shared/cards';
  import { tidyName } from '#shared/troops/text';
  import { percent } from '#shared/words';
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped, type Typed } from '../shell/half-typed';
  import CardPicker from './CardPicker.svelte';
  import EffectPicker, { type EffectOf } from './EffectPicker.svelte';

  interface Props {
    event: CardEvent;
    of?: Extract<EffectOf, `${string}-event`>;
    areas?: readonly string[];
    onchange: (event: CardEvent) => void;
  }

  let { event, of = 'scenario-event', areas, onchange }: Props = $props();

  function rename(field: Typed): void {
    const name = tidyName(field.value);
    if (name === '') field.value = event.name;
    else onchange({ ...event, name });
  }
</script>

<div class="stack">
  <input
    class="field"
    aria-label="Name of the event"
    placeholder="Name of the event"
    maxlength={LONGEST_NAME}
    dir="auto"
    data-autofocus
    value={event.name}
    {@attach onTyped(rename)}
  />
  <CardPicker cards={event.cards} onchange={(cards) => onchange({ ...event, ...triggerFor(cards) })} />
  <p class="small muted" data-testid="trigger">
    On <b>{describeTrigger(event.trigger)}</b>: {event.cards.length} of the {DECK.length} cards, or
    {percent(event.cards.length / DECK.length)} of turns.
  </p>
  <EffectPicker effect={event.effect} {of} {areas} onchange={(effect) => onchange({ ...event, effect })} />
</div>
