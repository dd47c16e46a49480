<script lang="ts">
  import type { Recap } from '#shared/scuffle/views';
  import Announcement from './Announcement.svelte';
  import { shortlist } from './shortlist';
  import TwistChip from './TwistChip.svelte';
  import { roundsOf } from './words';

  let { text, recap }: { text: string; recap: Recap } = $props();

  const PLACES = 4;

  const { shown, more } = $derived(shortlist(recap.moments, PLACES, (_, index) => index));
  const note = $derived(
    [recap.rounds > 0 && roundsOf(recap.rounds), recap.heatGained > 0 && `Heat +${recap.heatGained}`]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<section data-testid="tv-ending">
  <Announcement text={text || 'The End'} {note} />
  <ul>
    {#each shown as { twist, story }, index (index)}<li><TwistChip {twist} text={story} /></li>{/each}
    {#if more > 0}<li class="more">+{more} more</li>{/if}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    height: 100%;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    justify-items: center;
  }
  li {
    max-width: 100%;
  }
  .more {
    padding: 0.1rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--ink);
  }
</style>
