<script lang="ts">
  import { factionFrom } from '#shared/battle/factions';
  import type { RecapView } from '#shared/campaign/journal';
  import { standingUnder } from '#shared/campaign/standing';
  import { isTakenOut } from '#shared/scuffle/terms';
  import GameThumbnail from '../board/GameThumbnail.svelte';
  import HeatFlame from '../ui/scuffle/HeatFlame.svelte';
  import Portrait from '../ui/scuffle/Portrait.svelte';
  import Stars from '../ui/scuffle/Stars.svelte';
  import FittedText from './FittedText.svelte';

  let { view }: { view: RecapView } = $props();

  const MOST_HEROES = 8;
</script>

<section data-testid="tv-recap">
  <header>
    <p>Last time, in</p>
    <h1>
      <FittedText
        text={[view.title, view.mission].filter(Boolean).join(': ')}
        fits={[
          [3, 1],
          [2, 1],
          [1.4, 2],
        ]}
      />
    </h1>
  </header>
  <ol class="games">
    {#each view.games as { title, standing, thumbnail }, index (index)}
      <li>
        <div class="picture"><GameThumbnail {thumbnail} /></div>
        <h2>
          <FittedText
            text={title}
            fits={[
              [1.4, 1],
              [1, 2],
            ]}
          />
        </h2>
        <b
          style:color={standing.result?.side
            ? factionFrom(standing.result.side, standing.result.identity).colours.text
            : 'var(--gumption)'}
        >
          <FittedText
            text={standing.result?.label ?? 'To be continued'}
            fits={[
              [1.2, 1],
              [0.9, 2],
            ]}
          />
        </b>
        <p><FittedText text={standingUnder({ title, standing })} fits={[[0.9, 2]]} /></p>
      </li>
    {/each}
  </ol>
  {#if view.crew.length > 0}
    <ul class="crew">
      {#each view.crew.slice(0, MOST_HEROES) as hero, index (index)}
        <li>
          <span class="face"><Portrait portrait={hero.portrait} mood={isTakenOut(hero) ? 'out' : 'ready'} /></span>
          <FittedText text={hero.name} fits={[[0.9, 1]]} />
          <span class="stars"><Stars gumption={hero.gumption} max={hero.max} most={4} /></span>
        </li>
      {/each}
      <li class="heat"><HeatFlame />Heat {view.heat}</li>
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    height: 100%;
    flex-direction: column;
    justify-content: space-evenly;
    padding: 0.75rem 1.5rem;
    background: radial-gradient(ellipse 80% 70% at 50% 100%, var(--toon-sky), transparent);
    text-align: center;
  }
  h1,
  h2,
  b,
  .heat {
    font: 1rem / 1.2 var(--font-display);
  }
  p {
    color: var(--text-2);
  }
  ol,
  ul {
    display: flex;
    justify-content: center;
    gap: 0.9rem;
  }
  li {
    display: flex;
    min-width: 0;
    flex-direction: column;
    align-items: center;
  }
  .games li {
    flex: 0 1 17rem;
    gap: 0.2rem;
    padding: 0.6rem;
    border-radius: 0.75rem;
    background: var(--card);
  }
  .picture {
    width: 11.5rem;
    height: 11.5rem;
  }
  .crew li {
    flex: 0 1 7rem;
  }
  .face {
    width: 3.6rem;
  }
  .stars {
    font-size: 0.875rem;
  }
  .heat {
    justify-content: center;
    color: var(--heat);
    font-size: 1.4rem;
  }
  @container (orientation: portrait) {
    ol,
    ul {
      flex-wrap: wrap;
    }
    .games li {
      flex-basis: 13rem;
    }
    .crew li {
      flex-basis: 5rem;
    }
  }
</style>
