<script lang="ts">
  import type { StandingUnit } from '#shared/armies/model';
  import Miniature from '../../ui/Miniature.svelte';

  let { unit, dim = false }: { unit: StandingUnit; dim?: boolean } = $props();
</script>

<span class={[unit.side, { dim }]}>
  <Miniature troop={unit.profile} side={unit.side} pixels={160} />
</span>

<style>
  span {
    display: grid;
    width: var(--tile, 4.4em);
    aspect-ratio: 1.1;
    flex: none;
    align-items: center;
    color: var(--red-text);
    --miniature-shape: 1.1;
  }
  .blue {
    color: var(--blue-text);
  }
  .dim {
    filter: grayscale(1);
    opacity: 0.5;
  }
</style>
