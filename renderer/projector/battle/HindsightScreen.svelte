<script lang="ts">
  import type { BattlePublicView, Hindsight as Scenes } from '#shared/battle/views';
  import Hindsight from '../../board/Hindsight.svelte';
  import { remPixels } from '../rem';

  let { view, hindsight }: { view: BattlePublicView; hindsight: Scenes } = $props();
</script>

<section>
  <p>{view.turn > 0 ? `Turn ${view.turn}` : 'Deployment'}</p>
  <Hindsight {hindsight} badge={1.25 * remPixels()} />
</section>

<style>
  section {
    height: 100%;
    padding: 0.75rem;
  }
  p {
    position: absolute;
    color: var(--text-2);
    font: 1.2em / 1.4 var(--font-display);
  }
</style>
