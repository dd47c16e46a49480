<script lang="ts">
  import Silhouette from '../../ui/Silhouette.svelte';
  import type { StandingArmies } from './standing-armies.svelte';

  let { armies, onbyhand }: { armies: StandingArmies; onbyhand: () => void } = $props();
</script>

<section class="stack">
  <div class="parade" aria-hidden="true">
    <span class="red-text"><Silhouette silhouette="heavy-infantry" /></span>
    <span class="red-text"><Silhouette silhouette="walker" /></span>
    <span class="blue-text"><Silhouette silhouette="tank" /></span>
    <span class="blue-text"><Silhouette silhouette="infantry" /></span>
  </div>
  <h2>Give the units names</h2>
  <p class="muted">
    A standing army comes back for battle after battle. Each unit keeps a record of its battles, kills and losses, and
    if you like, its damage too.
  </p>
  <div class="row-of">
    <button class="button main" onclick={() => armies.change({ do: 'raise-examples' })}>Raise two armies</button>
    <button class="button tall" onclick={onbyhand}>Recruit my own</button>
  </div>
  <p class="small muted">Six named units a side, ready to field. You can change all of it.</p>
</section>

<style>
  section {
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    padding: var(--space-5);
    text-align: center;
  }
  .parade {
    display: grid;
    grid-template-columns: 6em 10em 9em 6em;
    align-items: end;
    gap: var(--space-4);
  }
  .blue-text {
    scale: -1 1;
  }
  h2 {
    font: var(--size-hero) / 1.1 var(--font-display);
  }
  p {
    max-width: 34em;
  }
  p:not(.small) {
    font-size: var(--size-lead);
  }
</style>
