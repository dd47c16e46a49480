<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import { withRules } from '#shared/battle/scenario-edits';
  import type { CardEvent, Scenario } from '#shared/battle/model';
  import { UNIT_TYPES } from '#shared/battle/terms';
  import { parseTrigger } from '#shared/cards';
  import type { Draft } from '../../editing/draft.svelte';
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
  const { events, briefing } = $derived(draft.value.rules);

  function change(changed: CardEvent[], opened: number | null): void {
    draft.change(withRules(draft.value, { events: changed }));
    open = opened;
  }
</script>

<div class="stack tab">
  <section class="stack">
    <h2 class="caption">Card events</h2>
    <ul class="stack">
      {#each events as event, index (index)}
        <EventCard
          {event}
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
  <label class="stack">
    <span class="caption">Briefing for the players</span>
    <textarea
      class="field"
      dir="auto"
      maxlength="20000"
      placeholder="What is at stake, and what each side must do."
      value={briefing}
      oninput={({ currentTarget }) =>
        draft.change(withRules(draft.value, { briefing: currentTarget.value }), 'briefing')}></textarea>
  </label>
  <label class="stack">
    <span class="caption row-of secret-text"><EyeOff />Secret notes</span>
    <textarea
      class="field secret"
      dir="auto"
      maxlength="20000"
      placeholder="For you alone. The TV is never sent them."
      value={draft.value.notes ?? ''}
      oninput={({ currentTarget }) =>
        draft.change({ ...draft.value, notes: currentTarget.value || undefined }, 'notes')}></textarea>
  </label>
</div>

<style>
  .tab {
    gap: var(--space-4);
  }
  textarea {
    min-height: 7em;
    max-height: 20em;
    padding-block: 0.5em;
    field-sizing: content;
    resize: none;
  }
</style>
