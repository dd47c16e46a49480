<script lang="ts">
  import { factionFrom } from '#shared/battle/factions';
  import { weightiest, type RecapGame } from '#shared/campaign/journal';
  import { standingUnder } from '#shared/campaign/standing';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import FittedText from '../FittedText.svelte';
  import Cast from './Cast.svelte';

  interface Props {
    game: RecapGame;
    /** How many of its highlights there is room for. */
    told: number;
    /** Its words go beside its picture, and not below. */
    beside: boolean;
    large: boolean;
  }

  let { game, told, beside, large }: Props = $props();

  const { title, standing, thumbnail } = $derived(game);
  const { result } = $derived(standing);
  const highlights = $derived(weightiest(game.highlights, told));
  const colour = $derived(result?.side ? factionFrom(result.side, result.identity).colours.text : 'var(--gumption)');
  const scale = $derived(large ? 1.4 : 1);
</script>

<li class={{ beside, large }} style:--colour={colour}>
  <div class="picture">
    {#if thumbnail && 'scene' in thumbnail}
      <Thumbnail scene={thumbnail.scene} />
    {:else}
      <Cast backdrop={game.backdrop} faces={game.faces} />
    {/if}
  </div>
  <div class="words">
    <h2>
      <FittedText
        text={title}
        fits={[
          [1.4 * scale, 1],
          [1.1 * scale, 2],
          [0.9, 2],
        ]}
      />
    </h2>
    <b>
      <FittedText
        text={result?.label ?? 'To be continued'}
        fits={[
          [1.4 * scale, 1],
          [1.1 * scale, 1],
          [0.9 * scale, 2],
        ]}
      />
    </b>
    <p class="standing"><FittedText text={standingUnder(game)} fits={[[0.875, 2]]} /></p>
    {#each highlights as { text }, index (index)}
      <p class="highlight"><FittedText {text} fits={[[large ? 1.1 : 0.875, 3]]} /></p>
    {/each}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-radius: 0.75rem;
    background: var(--card);
    box-shadow: 0 0 0 0.09rem var(--colour);
    overflow: hidden;
  }
  .beside {
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }
  .beside.large {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
  .picture {
    position: relative;
    background: var(--panel);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.15rem;
    padding: 0.5rem 0.7rem 0.6rem;
    line-height: 1.2;
  }
  .large .words {
    gap: 0.5rem;
    padding: 1rem 1.2rem;
  }
  h2,
  b {
    font: 1rem / 1.15 var(--font-display);
  }
  b {
    color: var(--colour);
  }
  .standing {
    color: var(--text-2);
  }
  .highlight {
    margin-top: 0.15rem;
    padding-left: 0.45rem;
    border-left: 0.15rem solid var(--colour);
  }
</style>
