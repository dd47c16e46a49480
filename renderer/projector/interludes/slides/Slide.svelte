<script lang="ts">
  import type { HouseRules } from '#shared/battle/house-rules';
  import { SLIDES, type SlideShown } from '#shared/tv/slides';
  import HouseMark from '../../../ui/HouseMark.svelte';
  import Spread from '../Spread.svelte';
  import BattleDrawing from './BattleDrawing.svelte';
  import ScuffleDrawing from './ScuffleDrawing.svelte';

  let { deck, at, house }: SlideShown & { house?: HouseRules } = $props();

  const { title, points } = $derived(SLIDES[deck][at] ?? SLIDES[deck][0]);
  const kicker = $derived(`How to play · ${at + 1} of ${SLIDES[deck].length}`);
</script>

<Spread {kicker} {title} share={0.54} shape={8 / 7} content={[points, house]} testid="tv-slide">
  {#snippet picture(badge)}
    <figure>
      {#key title}
        {#if deck === 'battle'}
          <BattleDrawing {badge} id={SLIDES.battle[at]?.id} />
        {:else}
          <ScuffleDrawing id={SLIDES.scuffle[at]?.id} />
        {/if}
      {/key}
    </figure>
  {/snippet}
  {#each points as point (point)}
    <p>
      {#each point.split('*') as part, index (index)}{#if index % 2 === 1}<b>{part}</b>{:else}{part}{/if}{/each}
    </p>
  {/each}
  <HouseMark {house} />
</Spread>

<style>
  figure {
    position: relative;
    height: 100%;
    font-size: 3.6cqw;
  }
  b {
    color: var(--gumption);
  }
</style>
