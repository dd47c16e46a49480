<script lang="ts">
  import type { Unit } from '#shared/battle/model';
  import { unitName } from '#shared/battle/terms';
  import Silhouette from '../../../ui/Silhouette.svelte';

  let { unit, facts }: { unit: Unit; facts: string } = $props();
</script>

<header class="row-of">
  <span class="tile" data-side={unit.side}>
    <Silhouette silhouette={unit.profile.silhouette} picture={unit.profile.picture} />
  </span>
  <div class="grow">
    <h3>{unitName(unit)}</h3>
    <p class="small muted">{unitName(unit) === unit.profile.name ? facts : `${unit.profile.name} · ${facts}`}</p>
  </div>
</header>

<style>
  header {
    gap: var(--space-3);
  }
  .tile {
    width: 4em;
    flex: none;
    padding: 0.2em 0.35em;
    border-radius: var(--radius-control);
    background: var(--red-fill);
    color: var(--paper);
  }
  [data-side='blue'] {
    background: var(--blue-fill);
    color: var(--ink);
  }
  h3 {
    font: 1.45em / 1.15 var(--font-display);
  }
</style>
