<script lang="ts">
  import { untrack } from 'svelte';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import Curtain from '../secrets/Curtain.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import SaveMark from '../shell/SaveMark.svelte';
  import ScreenLinks from '../shell/ScreenLinks.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import FlagList from './FlagList.svelte';
  import MapChoice from './MapChoice.svelte';
  import NoPlan from './NoPlan.svelte';
  import PlaceInspector from './PlaceInspector.svelte';
  import { PlanDraft } from './plan-draft.svelte';
  import PlanMap from './PlanMap.svelte';
  import WholePlan from './WholePlan.svelte';

  let draft = $state.raw<PlanDraft | null>(null);
  let chosen = $state(untrack(() => (app.screen.is === 'plan' ? app.screen.place : undefined)));

  const place = $derived(draft?.plan?.places.find(({ id }) => id === chosen));

  $effect(() => {
    if (privacy.on) draft = null;
    else void PlanDraft.open().then((opened) => (draft = opened));
  });
</script>

<TopBar title="The plan" heading="The plan" subtitle="The TV shows only what is known">
  <ScreenLinks />
  {#snippet history()}<SaveMark />{#if draft}<UndoRedo history={draft.history} />{/if}{/snippet}
</TopBar>
{#if privacy.on}
  <main><Curtain text="The plan is for the referee’s eyes." /></main>
{:else if draft?.plan}
  {const plan = $derived(draft.plan)}
  <main class="columns" data-testid="plan">
    <aside class="stack scrolls" aria-label="The map and the flags">
      <MapChoice map={plan.map} onchange={(map) => draft?.change({ ...plan, map }, 'Change the map')} />
      <FlagList {draft} {plan} />
    </aside>
    <PlanMap {draft} {plan} bind:chosen />
    <aside class="stack scrolls" aria-label={place ? 'The chosen place' : 'The places'}>
      {#if place}
        {#key place.id}<PlaceInspector {draft} {plan} {place} onclose={() => (chosen = undefined)} />{/key}
      {:else}
        <WholePlan {draft} {plan} onchoose={(id) => (chosen = id)} />
      {/if}
    </aside>
  </main>
{:else if draft}
  <main><NoPlan {draft} /></main>
{/if}

<style>
  .columns {
    grid-template: minmax(0, 1fr) / calc(var(--column-left) - 24px) minmax(0, 1fr) var(--column-right);
  }
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  aside :global(h2.caption:not(:first-child)) {
    margin-top: var(--space-2);
  }
</style>
