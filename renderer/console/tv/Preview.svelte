<script lang="ts">
  import { fitsIn } from '#shared/tv/true-scale';
  import Photograph from './Photograph.svelte';
  import { tv } from './tv.svelte';

  /** It fills the width that it is given. In the TV's own panel there is nothing for it to open. */
  let { opens = true }: { opens?: boolean } = $props();

  const { state } = $derived(tv);
  const held = $derived(state?.blackout ? 'Black' : state?.frozen ? 'Frozen' : null);
  const cut = $derived(state?.flat?.on && state.flat.table && !fitsIn(state.flat.table, state.flat.roomCm));
  const remark = $derived(held ?? (tv.isWithheld ? 'Not shown here' : cut && 'Table does not fit'));
</script>

{#snippet picture()}
  {#if tv.preview}<Photograph jpeg={tv.preview} />{/if}
  {#if remark}<span class="small">{remark}</span>{/if}
{/snippet}

{#if opens}
  <button
    class={['preview', { held }]}
    data-testid="tv-preview"
    aria-label="What the players see: enlarge"
    title="What the players see. Click for handouts and more."
    onclick={() => (tv.panel = cut ? 'True scale' : 'Show')}
  >
    {@render picture()}
  </button>
{:else}
  <div class={['preview', { held }]}>{@render picture()}</div>
{/if}

<style>
  .preview {
    position: relative;
    display: block;
    width: 100%;
    flex: none;
    border: 1px solid var(--go);
    border-radius: var(--radius-control);
    aspect-ratio: 16 / 9;
    background: #000;
    contain: strict;
  }
  .held {
    border: 2px solid var(--refuse);
  }
  span {
    position: absolute;
    bottom: 0;
    left: 0;
    padding: 0 0.5em;
    border-top-right-radius: var(--radius-chip);
    background: var(--refuse);
    color: var(--ink);
    font-weight: 800;
  }
</style>
