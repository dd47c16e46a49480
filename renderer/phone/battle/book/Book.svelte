<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Figure } from '#shared/battle/views';
  import Scroller from '../Scroller.svelte';
  import type { SidePlay } from '../side-play.svelte';
  import Briefing from './Briefing.svelte';
  import Forces from './Forces.svelte';
  import Log from './Log.svelte';

  let { play, onclose }: { play: SidePlay; onclose: () => void } = $props();

  const PAGES = ['Units', 'Briefing', 'Log'] as const;

  let dialog: HTMLDialogElement;
  let page = $state<(typeof PAGES)[number]>('Units');

  function look({ id }: Figure): void {
    play.take({ is: 'unit', unit: id });
    dialog.close();
  }
</script>

<dialog aria-label="Units, briefing and log" bind:this={dialog} {onclose} {@attach (element) => element.showModal()}>
  <div class="row-of">
    {#each PAGES as each (each)}
      <button class="button grow" aria-pressed={each === page} onclick={() => (page = each)}>{each}</button>
    {/each}
    <button class="button" aria-label="Close" onclick={() => dialog.close()}><X /></button>
  </div>
  {#key page}
    <Scroller label={page}>
      {#if page === 'Units'}
        <Forces {play} onpick={look} />
      {:else if page === 'Briefing'}
        <Briefing view={play.view} />
      {:else}
        <Log seat={play.seat} />
      {/if}
    </Scroller>
  {/key}
</dialog>

<style>
  dialog[open] {
    display: flex;
    width: min(100%, 50em);
    max-width: none;
    height: min(100%, 56em);
    max-height: none;
    flex-direction: column;
    gap: var(--space-3);
    padding: max(var(--space-2), env(safe-area-inset-top)) max(var(--space-3), env(safe-area-inset-right))
      max(var(--space-2), env(safe-area-inset-bottom)) max(var(--space-3), env(safe-area-inset-left));
    border: 0;
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: #000a;
  }
</style>
