<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { describeEffect } from '#shared/battle/effects';
  import type { CardEvent } from '#shared/battle/model';
  import { factions } from '../../../ui/factions.svelte';
  import CardEventEditor from '../../editing/CardEventEditor.svelte';

  interface Props {
    event: CardEvent;
    areas: readonly string[];
    open: boolean;
    ontoggle: () => void;
    onchange: (event: CardEvent) => void;
    onremove: () => void;
  }

  let { event, areas, open, ontoggle, onchange, onremove }: Props = $props();
</script>

<li class="card stack" data-testid="card-event">
  <div class="row-of">
    <button class="row-of grow heading" aria-expanded={open} onclick={ontoggle}>
      <span class="grow">
        <b dir="auto">{event.name}</b>
        <span class="small muted">
          On {event.trigger.replace(/, */g, ', ')}: {describeEffect(event.effect, factions)}
        </span>
      </span>
      {#if open}<ChevronUp />{:else}<ChevronDown />{/if}
    </button>
    <button class="button quiet square" aria-label="Remove {event.name}" onclick={onremove}>
      <X />
    </button>
  </div>
  {#if open}<CardEventEditor {event} {areas} {onchange} />{/if}
</li>

<style>
  .heading {
    overflow-wrap: anywhere;
    text-align: start;
  }
  .small {
    display: block;
  }
  .square {
    margin-right: -0.5em;
  }
</style>
