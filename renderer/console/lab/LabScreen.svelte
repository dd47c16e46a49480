<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount } from 'svelte';
  import { showFactions } from '../../ui/factions.svelte';
  import Curtain from '../secrets/Curtain.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import ScreenLinks from '../shell/ScreenLinks.svelte';
  import TopBar from '../shell/TopBar.svelte';
  import Controls from './Controls.svelte';
  import Invitation from './Invitation.svelte';
  import LabNotice from './LabNotice.svelte';
  import { Laboratory } from './laboratory.svelte';
  import Results from './Results.svelte';

  const lab = new Laboratory();
  const inBattle = $derived(lab.choices.some(({ from }) => from === 'battle'));
  showFactions(() => lab.subject?.scene.factions);
  const back = () => app.showGame(() => ask('lab.leave', {}));

  onMount(() => {
    void lab.open(app.screen.is === 'lab' ? app.screen.reference : undefined);
    return lab.follow();
  });

  onKey(
    'game',
    keyMap(() => ({ escape: inBattle && back })),
  );
</script>

<TopBar
  title="Balance lab"
  heading={privacy.on ? 'Balance lab' : undefined}
  subtitle={privacy.on ? '' : (lab.subject?.name ?? '')}
>
  {#if inBattle}
    <button class="button offer" onclick={back}><ArrowLeft />Back to the battle<kbd>Esc</kbd></button>
    <span class="muted one-line">The TV stays on the battle, and a run goes on while you play.</span>
  {:else if lab.choices.length > 0}
    <ScreenLinks />
  {/if}
</TopBar>
{#if privacy.on}
  <main class="curtained">
    <Curtain text="The lab plays with every hidden unit, so its figures would give them away." />
  </main>
{:else}
  <main>
    <Controls {lab} {inBattle} />
    <div class="results stack">
      <LabNotice {lab} />
      {#if lab.run && lab.progress && lab.hasResults}
        <Results {lab} run={lab.run} progress={lab.progress} />
      {:else if lab.subject}
        <Invitation subject={lab.subject} />
      {/if}
    </div>
  </main>
{/if}

<style>
  main {
    grid-template: minmax(0, 1fr) / var(--column-left) minmax(0, 1fr);
  }
  .curtained {
    grid-template-columns: minmax(0, 1fr);
  }
  .results {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    container-type: inline-size;
    overflow: hidden auto;
  }
</style>
