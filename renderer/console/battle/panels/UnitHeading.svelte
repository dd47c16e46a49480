<script lang="ts">
  import type { Unit } from '#shared/battle/model';
  import { unitName } from '#shared/battle/terms';
  import SideTile from '../SideTile.svelte';

  let { unit, facts }: { unit: Unit; facts: string } = $props();
</script>

<header class="row-of">
  <SideTile side={unit.side} troop={{ ...unit.profile, permanent: unit.permanent }} />
  <div class="grow">
    <h3>{unitName(unit)}</h3>
    <p class="small muted">{unitName(unit) === unit.profile.name ? facts : `${unit.profile.name} · ${facts}`}</p>
  </div>
</header>

<style>
  header {
    gap: var(--space-3);
  }
  h3 {
    font: 1.45em / 1.15 var(--font-display);
  }
</style>
