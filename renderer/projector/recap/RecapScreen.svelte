<script lang="ts">
  import type { RecapView } from '#shared/campaign/journal';
  import { isTakenOut } from '#shared/scuffle/terms';
  import HeatFlame from '../../ui/scuffle/HeatFlame.svelte';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import FittedText from '../FittedText.svelte';
  import { pictureRems } from '../rem';
  import GameCard from './GameCard.svelte';

  let { view }: { view: RecapView } = $props();

  const MOST_HEROES = 8;

  const upright = $derived(pictureRems().height > pictureRems().width);
  const { length } = $derived(view.games);
  const date = $derived(
    view.night && new Date(`${view.night}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' }),
  );
  /** The more games, the less is told of each. */
  const told = $derived(length === 1 ? 3 : length === 2 || (upright && length === 3) ? 2 : 1);
</script>

<section class={{ upright }} data-testid="tv-recap">
  <header>
    <p>{date ?? 'Last time, in'}</p>
    <h1>
      <FittedText
        text={[view.title, view.mission].filter(Boolean).join(': ')}
        fits={[
          [2.6, 1],
          [2, upright ? 2 : 1],
          [1.4, 2],
        ]}
      />
    </h1>
  </header>
  {#key upright}
    <ol>
      {#each view.games as game, index (index)}
        <GameCard {game} {told} beside={upright ? length > 1 : length === 1} large={length === 1} />
      {/each}
    </ol>
  {/key}
  {#if view.crew.length > 0}
    <ul class={{ many: view.crew.length > (upright ? 3 : 5) }}>
      {#each view.crew.slice(0, MOST_HEROES) as hero, index (index)}
        <li>
          <span class="face"><Portrait portrait={hero.portrait} mood={isTakenOut(hero) ? 'out' : 'ready'} /></span>
          <div>
            <FittedText text={hero.name} fits={[[0.9, 1]]} />
            <span class="stars"><Stars gumption={hero.gumption} max={hero.max} most={4} /></span>
          </div>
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
    gap: 0.7rem;
    padding: 0.9rem 1.2rem;
    background: radial-gradient(ellipse 90% 75% at 50% 100%, var(--toon-sky), transparent);
  }
  header {
    text-align: center;
  }
  h1,
  .heat {
    font: 1.4rem / 1.15 var(--font-display);
  }
  p {
    color: var(--text-2);
  }
  ol {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .upright ol {
    grid-auto-flow: row;
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.2rem 1.2rem;
  }
  .upright ul {
    flex-wrap: wrap;
    column-gap: 0.7rem;
  }
  li {
    display: flex;
    min-width: 0;
    align-items: center;
    gap: 0.3rem;
  }
  li div {
    min-width: 0;
    max-width: 7rem;
    font-weight: 800;
  }
  .face {
    display: flex;
    width: 3rem;
    flex: none;
  }
  .many {
    column-gap: 0.6rem;
  }
  .many .face {
    width: 2rem;
  }
  .stars {
    font-size: 0.875rem;
  }
  .heat {
    flex: none;
    color: var(--heat);
  }
</style>
