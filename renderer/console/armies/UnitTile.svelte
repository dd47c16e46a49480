<script lang="ts">
  import type { StandingUnit } from '#shared/armies/model';
  import Silhouette from '../../ui/Silhouette.svelte';

  let { unit, dim = false }: { unit: StandingUnit; dim?: boolean } = $props();
</script>

<span class={[unit.side, { dim }]}>
  <Silhouette silhouette={unit.profile.silhouette} picture={unit.profile.picture} />
</span>

<style>
  span {
    display: grid;
    width: var(--tile, 4.4em);
    aspect-ratio: 1.1;
    flex: none;
    align-items: center;
    padding: 0 0.35em;
    border-radius: var(--radius-control);
    background: var(--red-fill);
    color: var(--paper);
  }
  .blue {
    background: var(--blue-fill);
    color: var(--ink);
  }
  .dim {
    background: var(--raised);
    color: var(--text-2);
  }
</style>
