<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { describeEffect } from '#shared/battle/effects';
  import type { ScenarioEvent } from '#shared/battle/model';
  import { provisoWords } from '#shared/flags';
  import { capitalise } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import CardEventEditor from '../../editing/CardEventEditor.svelte';
  import ProvisoPicker from '../../editing/ProvisoPicker.svelte';

  interface Props {
    event: ScenarioEvent;
    areas: readonly string[];
    open: boolean;
    ontoggle: () => void;
    onchange: (event: ScenarioEvent) => void;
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
        {#if event.proviso}<span class="small secret-text">{capitalise(provisoWords(event.proviso))}</span>{/if}
      </span>
      {#if open}<ChevronUp />{:else}<ChevronDown />{/if}
    </button>
    <button class="button quiet square" aria-label="Remove {event.name}" onclick={onremove}>
      <X />
    </button>
  </div>
  {#if open}
    <CardEventEditor {event} {areas} {onchange} />
    <ProvisoPicker proviso={event.proviso} onchange={(proviso) => onchange({ ...event, proviso })} />
  {/if}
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
