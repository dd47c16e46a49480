<script lang="ts">
  import { armyFactions } from '#shared/armies/views';
  import { SIDES } from '#shared/battle/terms';
  import { showFactions } from '../../ui/factions.svelte';
  import HouseRulesForm from '../battle/set-up/HouseRulesForm.svelte';
  import UndoRedo from '../editing/UndoRedo.svelte';
  import PrintButton from '../printing/PrintButton.svelte';
  import ScreenLinks from '../shell/ScreenLinks.svelte';
  import SaveMark from '../shell/SaveMark.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import Army from './Army.svelte';
  import ArmyOptions from './ArmyOptions.svelte';
  import CarryOvers from './CarryOvers.svelte';
  import NoArmies from './NoArmies.svelte';
  import Review from './Review.svelte';
  import { StandingArmies } from './standing-armies.svelte';
  import Standings from './Standings.svelte';

  let armies = $state.raw<StandingArmies>();
  let byHand = $state(false);

  void StandingArmies.open().then((opened) => (armies = opened));

  showFactions(() => armies && armyFactions(armies.view));

  const labels = $derived(armies?.view.labels);
  const undo = () => armies?.travel('undo');
  const redo = () => armies?.travel('redo');
</script>

<TopBar title="Space Opera Referee" heading="Armies" subtitle={armies?.view.campaign ?? ''}>
  <ScreenLinks />
  {#snippet history()}
    <SaveMark />
    <UndoRedo history={{ canUndo: !!labels?.undo, canRedo: !!labels?.redo, labels, undo, redo }} />
  {/snippet}
</TopBar>
{#if armies}
  <main data-testid="armies">
    {#if armies.view.units.length === 0 && !byHand}
      <NoArmies {armies} onbyhand={() => (byHand = true)} />
    {:else}
      <div class="sides">
        {#each SIDES as side (side)}<Army {armies} {side} />{/each}
      </div>
    {/if}
    <aside class="stack scrolls">
      <Standings standings={armies.view.standings} />
      {#if armies.view.units.length > 0}
        {const { view } = $derived(armies)}
        <PrintButton
          label="Print army sheets"
          text="Print army sheets"
          printout={() => ({ is: 'armies', armies: view })}
        />
      {/if}
      <ArmyOptions {armies} />
      <HouseRulesForm
        figures={armies.view.houseRules}
        onchange={(changes) =>
          armies?.change({ do: 'set-house-rules', figures: { ...armies.view.houseRules, ...changes } })}
      >
        <p class="small muted">This campaign’s new battles start with these, unless their scenario has its own.</p>
      </HouseRulesForm>
      <CarryOvers {armies} />
    </aside>
  </main>
  {#if armies.reviewing}<Review {armies} game={armies.reviewing} />{/if}
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24em;
  }
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5);
  }
  aside {
    gap: var(--space-4);
    padding: var(--space-4);
    background: var(--panel);
  }
  @media (max-width: 1100px) {
    main {
      grid-template-columns: minmax(0, 1fr) 18em;
    }
    .sides {
      gap: var(--space-3);
      padding: var(--space-3);
    }
  }
</style>
