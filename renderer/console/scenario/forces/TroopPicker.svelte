<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import { TYPE_NAMES, type Side } from '#shared/battle/terms';
  import { shownLength } from '#shared/shown-lengths';
  import Miniature from '../../../ui/Miniature.svelte';

  let { roster, side, onpick }: { roster: Profile[]; side: Side; onpick: (name: string) => void } = $props();

  const MOST_SHOWN = 30;

  let sought = $state('');
  const found = $derived(roster.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase())));
</script>

{#if roster.length > MOST_SHOWN}
  <input class="field" aria-label="Find a troop" placeholder="Find a troop" dir="auto" bind:value={sought} />
{/if}
<div class="troops" role="group" aria-label="Troops to add">
  {#each found.slice(0, MOST_SHOWN) as troop, index (index)}
    {const { name, type, move } = $derived(troop)}
    <button
      class="button small"
      aria-label="Add {name}"
      title="{name}: {TYPE_NAMES[type]}, moves {shownLength(move)}"
      data-repeats="after-two"
      onclick={() => onpick(name)}
    >
      <span class="figure {side}-text"><Miniature {troop} {side} /></span><span class="one-line" dir="auto">
        {name}
      </span>
    </button>
  {/each}
</div>
{#if found.length > MOST_SHOWN}<p class="small muted">And {found.length - MOST_SHOWN} more: type a name.</p>{/if}

<style>
  .troops {
    display: grid;
    gap: var(--space-1);
    grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
  }
  .button {
    justify-content: start;
    padding: 0 0.6em;
  }
  .figure {
    width: 2em;
    flex: none;
  }
</style>
