<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { ResultView } from '#shared/projector';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { factions } from '../../ui/factions.svelte';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Rays from '../../ui/scuffle/Rays.svelte';
  import ResultBanner from '../battle/ResultBanner.svelte';
  import FittedText from '../FittedText.svelte';
  import Ending from '../scuffle/Ending.svelte';

  let { view }: { view: ResultView } = $props();

  const MOST_HEROES = 8;
</script>

<section data-testid="tv-outcome">
  {#if 'scuffle' in view}<div class="sky"><Rays /></div>{/if}
  <h1 dir="auto">
    <FittedText
      text={view.title}
      fits={[
        [2.75, 1],
        [1.5, 2],
      ]}
    />
  </h1>
  {#if 'battle' in view}
    <div class="verdict">
      <ResultBanner {...view.battle} sides={view.sides} bare />
    </div>
    <ul>
      {#each SIDES as side (side)}
        {const { player, progress } = $derived(view.sides[side])}
        <li class="side" style:border-color="var(--{side}-text)">
          <b style:color="var(--{side}-text)">
            <FittedText
              text={factions[side].named ? factions[side].name : player || factions[side].name}
              fits={[
                [1.5, 1],
                [1.1, 2],
                [0.9, 3],
              ]}
            />
          </b>
          <FittedText text={progress.detail} fits={[[1.1, 1]]} />
        </li>
      {/each}
    </ul>
  {:else}
    <div class="verdict toon"><Ending {...view.scuffle} /></div>
    <ul>
      {#each view.heroes.slice(0, MOST_HEROES) as hero (hero.id)}
        <li class="hero">
          <span class="face"><Portrait portrait={hero.portrait} mood={isTakenOut(hero) ? 'out' : 'ready'} /></span>
          <b><FittedText text={hero.name} fits={[[1, 1]]} /></b>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
    height: 100%;
    padding: 1.25rem 3rem;
    text-align: center;
  }
  .sky {
    position: absolute;
    z-index: -1;
    inset: 0;
  }
  h1,
  b,
  .toon {
    font: 1rem / 1.2 var(--font-display);
  }
  .verdict {
    position: relative;
    container-type: size;
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 1rem;
  }
  li {
    display: flex;
    min-width: 0;
    flex-direction: column;
    align-items: center;
  }
  .side {
    flex: 0 1 20rem;
    padding: 0.5rem 1rem;
    border-top: 0.2rem solid;
    background: var(--card);
  }
  .hero {
    flex: 0 1 7rem;
  }
  .face {
    width: 4rem;
  }
  @container (orientation: portrait) {
    section {
      padding: 8rem 1rem;
    }
    ul {
      flex-wrap: wrap;
    }
  }
</style>
