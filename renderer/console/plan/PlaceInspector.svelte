<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import type { Place, Plan } from '#shared/plan/model';
  import { LANDMARKS } from '#shared/plan/terms';
  import { capitalise } from '#shared/words';
  import SecretNote from '../scuffle/editors/SecretNote.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import { withoutPlace } from './edits';
  import Outcomes from './Outcomes.svelte';
  import OwedList from './OwedList.svelte';
  import PlaceGame from './PlaceGame.svelte';
  import PlaceStanding from './PlaceStanding.svelte';
  import type { PlanDraft } from './plan-draft.svelte';

  let { draft, plan, place, onclose }: { draft: PlanDraft; plan: Plan; place: Place; onclose: () => void } = $props();

  const change = (changes: Partial<Place>, label: string, gesture?: string) =>
    draft.changePlace(place.id, changes, label, gesture);

  /** A place that has just been added is named at once. */
  function offerNaming(heading: HTMLElement): void {
    const field = heading.querySelector('input');
    if (field?.value.startsWith('A new place')) field.select();
  }
</script>

<header class="row-of">
  <h2 class="display grow" {@attach offerNaming}>
    <InlineText
      label="Name of the place"
      value={place.name}
      onchange={(name) => change({ name: name || 'Somewhere' }, 'Name a place')}
    />
  </h2>
  <button
    class="button quiet square"
    aria-label="Remove the place"
    title="Remove the place (Delete)"
    onclick={() => draft.change(withoutPlace(plan, place.id), 'Remove a place')}
  >
    <Trash />
  </button>
  <button class="button quiet square" aria-label="Back to the places" title="Back (Esc)" onclick={onclose}>
    <X />
  </button>
</header>
<PlaceStanding {draft} {place} />
<PlaceGame {draft} {place} />
<SecretNote value={place.notes} ontype={({ text, visit }) => change({ notes: text }, 'Change a note', visit)} />
<Outcomes {plan} {place} factions={draft.progress.chart.factions} {change} />
<OwedList owes={place.owes} onchange={(owes) => change({ owes }, 'Change what the TV says')} />
{#if plan.map.is === 'world'}
  <h2 class="caption">On the map</h2>
  <select
    class="field"
    aria-label="What stands there"
    bind:value={
      () => place.landmark ?? '',
      (kind) => change({ landmark: LANDMARKS.find((each) => each === kind) }, 'Change a landmark')
    }
  >
    <option value="">Open ground</option>
    {#each LANDMARKS as kind (kind)}<option value={kind}>{capitalise(kind)}</option>{/each}
  </select>
{/if}

<style>
  header {
    gap: var(--space-1);
    margin-left: -0.4em;
  }
</style>
