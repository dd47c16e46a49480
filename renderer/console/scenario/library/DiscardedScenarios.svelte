<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { ScenarioList } from '#shared/api/scenarios';

  let { discarded, onbringback }: { discarded: ScenarioList['discarded']; onbringback: (id: string) => unknown } =
    $props();
</script>

{#if discarded.length > 0}
  <div class="tokens">
    <h2 class="caption">Discarded</h2>
    {#each discarded as { id, name } (id)}
      <button
        class="button quiet small"
        aria-label="Bring back {name}"
        title="Bring it back"
        onclick={() => onbringback(id)}
      >
        <Undo2 /><bdi class="one-line">{name}</bdi>
      </button>
    {/each}
  </div>
{/if}

<style>
  .button {
    max-width: 24em;
  }
</style>
