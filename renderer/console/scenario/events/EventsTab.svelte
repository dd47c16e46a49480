<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { areaNames } from '#shared/battle/areas';
  import { scenarioKnownTo } from '#shared/battle/secrets';
  import { AS_PUBLIC } from '#shared/game/viewer';
  import { withRules } from '#shared/battle/scenario-edits';
  import type { CardEvent, Scenario } from '#shared/battle/model';
  import { UNIT_TYPES } from '#shared/battle/terms';
  import { parseTrigger } from '#shared/cards';
  import type { Draft } from '../../editing/draft.svelte';
  import { privacy } from '../../secrets/privacy.svelte';
  import EventCard from './EventCard.svelte';

  let { draft }: { draft: Draft<Scenario> } = $props();

  const MOST_EVENTS = 100;
  const FRESH: CardEvent = {
    name: 'New event',
    trigger: 'hearts',
    cards: parseTrigger('hearts') ?? [],
    effect: { kind: 'morale', whom: { who: 'enemy', types: [...UNIT_TYPES] } },
  };

  let open = $state<number | null>(null);
  const { events } = $derived(draft.value.rules);

  function change(changed: CardEvent[], opened: number | null): void {
    draft.change(withRules(draft.value, { events: changed }));
    open = opened;
  }
</script>

<section class="stack">
  <h2 class="caption">Card events</h2>
  <ul class="stack">
    {#each events as event, index (index)}
      <EventCard
        {event}
        areas={areaNames(privacy.on ? scenarioKnownTo(AS_PUBLIC, draft.value) : draft.value)}
        open={open === index}
        ontoggle={() => (open = open === index ? null : index)}
        onchange={(changed) => change(events.with(index, changed), open)}
        onremove={() => change(events.toSpliced(index, 1), null)}
      />
    {:else}
      <li class="muted">None yet. An event happens when one of its cards starts a turn, for either side.</li>
    {/each}
  </ul>
  <button
    class="button"
    disabled={events.length >= MOST_EVENTS}
    onclick={() => change([...events, FRESH], events.length)}
  >
    <Plus />Add a card event
  </button>
</section>
