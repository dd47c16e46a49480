<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Place } from '#shared/plan/model';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Confirmation from './Confirmation.svelte';
  import type { PlanDraft } from './plan-draft.svelte';
  import { STATUS_WORDS } from './words';

  let { draft, place }: { draft: PlanDraft; place: Place } = $props();

  const BEGINNINGS: [Place['begins'], string][] = [
    ['secret', 'The players know nothing of it until it is opened'],
    ['rumoured', 'The TV shows its name and a question mark'],
    ['open', 'It can be played from the start'],
  ];

  let skipping = $state(false);

  const index = $derived(draft.progress.places.findIndex(({ id }) => id === place.id));
  const { game, sequel } = $derived(draft.progress.places[index] ?? { game: null, sequel: null });
  const status = $derived(draft.progress.chart.sites[index]?.status ?? place.begins);
  const setOpen = (open: boolean) => draft.enter(ask('plan.set-open', { place: place.id, open }));
</script>

<div class="row-of">
  <span class="muted">At first</span>
  <div class="segments grow" role="group" aria-label="At first">
    {#each BEGINNINGS as [begins, title] (begins)}
      <button
        class="button"
        {title}
        aria-pressed={place.begins === begins}
        onclick={() => draft.changePlace(place.id, { begins }, 'Change how a place begins')}
      >
        {STATUS_WORDS[begins]}
      </button>
    {/each}
  </div>
</div>
<div class="row-of">
  <span class="grow"><span class="muted">Now</span> <b data-testid="place-status">{STATUS_WORDS[status]}</b></span>
  {#if status === 'secret' || status === 'rumoured'}
    <button class="button" onclick={() => setOpen(true)}>Open it now</button>
  {:else if status === 'open'}
    <button class="button quiet" onclick={() => setOpen(false)}>Close it</button>
    <button
      class="button quiet"
      title="Say how it ended, with no game"
      aria-pressed={skipping}
      onclick={() => (skipping = !skipping)}
    >
      Skip
    </button>
  {/if}
  {#if game !== null || (status === 'open' && place.game)}
    <button class="button offer" onclick={() => app.showGame(() => ask('plan.play', { place: place.id }))}>
      <Play />{game === null ? 'Play' : 'Open its game'}
    </button>
  {/if}
</div>
{#if sequel && (status === 'ended' || status === 'settled' || (status === 'open' && skipping))}
  <div class="card"><Confirmation {sequel} onasked={(asked) => draft.enter(asked)} /></div>
{/if}
