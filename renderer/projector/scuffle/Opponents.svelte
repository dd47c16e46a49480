<script lang="ts">
  import type { OpponentShown } from '#shared/scuffle/views';
  import { remPixels } from '../rem';
  import OpponentCard from './OpponentCard.svelte';
  import { shortlist } from './shortlist';

  let { opponents }: { opponents: readonly OpponentShown[] } = $props();

  /** The rems that each size of card needs, with its gap. */
  const ROW = 2.4;
  const CARD = 5.2;

  let pixels = $state(0);

  const room = $derived(pixels / remPixels());
  const { shown, more } = $derived(
    shortlist(opponents, Math.floor(room / ROW), ({ faced, out }) => (faced ? 2 : out ? 0 : 1)),
  );
  const size = $derived(opponents.length === 1 ? 'poster' : room / opponents.length >= CARD ? 'card' : 'row');
</script>

<ul bind:clientHeight={pixels}>
  {#each shown as opponent, index (index)}<OpponentCard {opponent} {size} />{/each}
  {#if more > 0}<li class="more toon-card">+{more} more</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    contain: size;
  }
  .more {
    align-self: center;
    padding: 0.1rem 0.8rem;
  }
</style>
