<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash';
  import type { ScuffleShelf } from '#shared/campaign/views';
  import type { PreparedScene } from '#shared/scuffle/model';
  import { list } from '#shared/words';
  import { castOf } from './cast';

  interface Props {
    shelf: ScuffleShelf;
    source: string | null;
    onpick: (id: string | null, scene: PreparedScene) => void;
    ondiscard: () => unknown;
  }

  let { shelf, source, onpick, ondiscard }: Props = $props();

  const nameOf = (scene: PreparedScene) => scene.title || list(castOf(scene)) || 'An empty scene';
</script>

<h2 class="caption">Prepared</h2>
{#each [...shelf.prepared, { id: null, scene: shelf.example }] as { id, scene } (id)}
  {const chosen = $derived(id !== null && id === source)}
  <div class="row-of" data-secret={id ?? undefined}>
    <button class="button grow" aria-pressed={chosen} onclick={() => onpick(id, scene)}>
      <span class="one-line">{nameOf(scene)}</span>
    </button>
    {#if id && chosen}
      <button class="button quiet square" aria-label="Discard {nameOf(scene)}" onclick={ondiscard}>
        <Trash2 />
      </button>
    {/if}
  </div>
{/each}

<style>
  h2 {
    margin-top: var(--space-3);
  }
  .grow {
    justify-content: start;
  }
</style>
