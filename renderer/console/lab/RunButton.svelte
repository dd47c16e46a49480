<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { grouped } from '#shared/words';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import type { Laboratory } from './laboratory.svelte';
  import { battles } from './words';

  let { lab }: { lab: Laboratory } = $props();

  const canRun = $derived(lab.subject?.problem === null);
  const search = $derived(lab.progress?.search);
  const played = $derived(search?.played ?? lab.progress?.figures.reduce((sum, { games }) => sum + games, 0) ?? 0);
  const wanted = $derived(search?.planned ?? (lab.run?.games ?? 0) * (lab.progress?.figures.length ?? 0));

  const left = $derived.by(() => {
    const seconds = ((lab.progress?.seconds ?? 0) * (wanted - played)) / played;
    if (played < 5) return '';
    return seconds < 90 ? `about ${Math.ceil(seconds)} s left` : `about ${Math.round(seconds / 60)} min left`;
  });

  function press(): void {
    void (lab.isRunning ? lab.cancel() : lab.start());
  }

  onKey(
    'screen',
    keyMap(() => ({ enter: canRun && !lab.isRunning && (() => lab.start()) })),
  );
</script>

{#if lab.isRunning}
  {#if !lab.hasResults}<p class="small one-line">Running {lab.run?.name}</p>{/if}
  <p class="row-of small">
    <span class="grow" data-testid="lab-progress">{grouped(played)} of {battles(wanted)}</span>
    <span class="muted">{left}</span>
  </p>
  <progress aria-label="Battles played" value={played} max={wanted}></progress>
{:else}
  <p class="small muted guide">
    These are computer players. Take the figures as a guide to the scenario: your friends will find tricks of their own.
  </p>
{/if}
<button class={['button', lab.isRunning ? 'tall' : 'main']} disabled={!canRun && !lab.isRunning} onclick={press}>
  {#if lab.isRunning}<Square />{search ? 'Stop' : 'Cancel'}{:else}<Play />{lab.hasResults && !search
      ? 'Run again'
      : 'Run'}<kbd>Enter</kbd>{/if}
</button>

<style>
  button,
  progress {
    width: 100%;
    flex: none;
  }
  progress {
    height: 8px;
    appearance: none;
    border-radius: 4px;
    overflow: hidden;
  }
  ::-webkit-progress-bar {
    background: var(--raised);
  }
  ::-webkit-progress-value {
    background: var(--go);
  }
  @media (max-height: 640px) {
    .guide {
      display: none;
    }
  }
</style>
