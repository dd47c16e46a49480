<script lang="ts">
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import { shortlist } from './shortlist';
  import TwistChip from './TwistChip.svelte';

  let { tags }: Pick<ScufflePublicView, 'tags'> = $props();

  const PLACES = 6;

  const { shown, more } = $derived(shortlist(tags, PLACES, (_, index) => index));
</script>

<!-- No tag is wider than its share of two rows. -->
<ul style:--across={Math.ceil(Math.min(tags.length, PLACES) / 2)} data-testid="tv-tags">
  {#each shown as { name, twist }, index (index)}<li><TwistChip {twist} text={name} /></li>{/each}
  {#if more > 0}<li class="more">+{more} more</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.3rem;
    align-items: center;
    font-size: 0.9rem;
  }
  li {
    max-width: calc(100% / var(--across) - 0.3rem);
  }
  .more {
    padding: 0.1rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--ink);
  }
</style>
