<script lang="ts">
  import type { OpponentShown } from '#shared/scuffle/views';
  import { Measured } from '../../ui/measured.svelte';
  import { remPixels } from '../rem';
  import { cardsOf } from './cards';
  import OpponentCard from './OpponentCard.svelte';
  import { shortlist } from './shortlist';

  let { opponents }: { opponents: readonly OpponentShown[] } = $props();

  /** The rems that each size of card needs, with its gap. */
  const ROW = 2.4;
  const CARD = 5.2;
  const POSTER = 9;
  const LEAST_WIDTH = 15;

  const measured = new Measured();
  const { width: across, height: pixels } = $derived(measured);

  const cards = $derived(cardsOf(opponents));
  const room = $derived(pixels / remPixels());
  const columns = $derived(cards.length > 1 && across / remPixels() >= 2 * LEAST_WIDTH ? 2 : 1);
  const { shown, more } = $derived(
    shortlist(cards, columns * Math.max(1, Math.floor(room / ROW)), ({ faced, out }) => (faced ? 2 : out ? 0 : 1)),
  );
  const rows = $derived(Math.ceil((shown.length + Math.min(more, 1)) / columns));
  const size = $derived(cards.length === 1 && room >= POSTER ? 'poster' : room / rows >= CARD ? 'card' : 'row');
</script>

<ul class={size} style:--columns={columns} {@attach measured.watch}>
  {#key columns}{#each shown as opponent, index (index)}<OpponentCard {opponent} {size} />{/each}{/key}
  {#if more > 0}<li class="more toon-card">+{more} more</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 3rem);
    gap: 0.25rem 0.9rem;
    contain: size;
  }
  .card {
    grid-auto-rows: minmax(0, 6.25rem);
  }
  .poster {
    grid-template: minmax(0, 1fr) / minmax(0, 20rem);
    justify-content: center;
  }
  .more {
    place-self: center;
    padding: 0.1rem 0.8rem;
  }
</style>
