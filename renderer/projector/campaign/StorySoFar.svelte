<script lang="ts">
  import type { CampaignMapView } from '#shared/plan/views';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { count } from '#shared/words';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import FittedText from '../FittedText.svelte';

  let { view }: { view: CampaignMapView } = $props();
</script>

<div class="story">
  {#if view.armies.length > 0}<h2>The war so far</h2>{:else if view.crew.length > 0}<h2>The story so far</h2>{/if}
  {#each view.armies as { side, wins, detail } (side)}
    {const { name, emblem, colours } = $derived(view.chart.factions[side])}
    <div class="army" style:border-color={colours.fill} data-testid="tv-army">
      <h3 style:color={colours.text}>
        {#if emblem}<SideEmblem {emblem} size="1.1rem" />{/if}
        <FittedText
          text={name}
          fits={[
            [1.15, 1],
            [1, 1],
            [1, 2],
          ]}
        />
      </h3>
      <p><b>{count(wins, 'win')}</b>{detail && ` · ${detail}`}</p>
    </div>
  {/each}
  {#if view.crew.length > 0}
    <ul aria-label="The crew">
      {#each view.crew as hero, index (index)}
        <li>
          <span class="face"><Portrait portrait={hero.portrait} mood={isTakenOut(hero) ? 'out' : 'ready'} /></span>
          <span class="name"><FittedText text={hero.name} fits={[[1, 1]]} /></span>
          <span class="stars"><Stars gumption={hero.gumption} max={hero.max} most={4} /></span>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .story {
    display: flex;
    min-height: 0;
    flex-direction: column;
    gap: 0.45rem;
  }
  h2,
  h3 {
    font: 1.25rem / 1.15 var(--font-display);
  }
  h3,
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .army,
  ul {
    border-radius: 0.6rem;
    background: var(--card);
  }
  .army {
    padding: 0.45rem 0.5rem;
    border-left: 0.25rem solid;
  }
  p {
    color: var(--text-2);
    font-size: 0.875rem;
  }
  b {
    color: var(--text);
  }
  /* Heroes for whom there is no room go to a second column, which is out of sight, and none is cut in half. */
  ul {
    display: flex;
    min-height: 0;
    flex-flow: column wrap;
    padding: 0.3rem 0.5rem;
    column-gap: 1rem;
    overflow: hidden;
  }
  li {
    width: 100%;
    padding-block: 0.1rem;
  }
  .face {
    width: 1.8rem;
    flex: none;
  }
  .name {
    min-width: 0;
    flex: 1;
  }
  .stars {
    font-size: 0.875rem;
  }
</style>
