<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Refusal } from '#shared/game/refusal';

  let { refusals }: { refusals: readonly Refusal[] } = $props();
</script>

<div class="card stack" data-testid="refused" role="alert">
  {#each refusals as { id, title, text } (id)}
    <p class="small"><b class="row-of"><Ban />{title}</b>{text}</p>
  {/each}
</div>

<style>
  .card {
    padding-block: var(--space-2);
    border: 1.5px dashed var(--refuse);
    background: var(--refuse-wash);
  }
  b {
    color: var(--refuse);
    font-size: var(--size-body);
  }
</style>
