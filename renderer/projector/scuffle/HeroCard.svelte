<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { isTakenOut, SITUATION_NAMES } from '#shared/scuffle/terms';
  import type { HeroShown, Recap } from '#shared/scuffle/views';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import { SITUATION_COLOURS, SITUATION_ICONS } from '../../ui/scuffle/situations';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import FittedText from '../FittedText.svelte';
  import Listed from './Listed.svelte';
  import SituationDice from './SituationDice.svelte';

  interface Props {
    hero: HeroShown;
    small: boolean;
    cheering: boolean;
    /** Whether there was anyone to harm. */
    fought: boolean;
    /** Once the scuffle is over, it takes the place of the round's dice and situation. */
    tally: Recap['heroes'][number] | undefined;
  }

  let { hero, small, cheering, fought, tally }: Props = $props();

  const SMALL_NAME: [number, number][] = [
    [1.3, 1],
    [1, 1],
    [0.875, 2],
    [0.75, 2],
    [0.68, 3],
  ];
  const LARGE_NAME: [number, number][] = [
    [2, 1],
    [1.5, 1],
    [1.15, 2],
    [1, 2],
    [0.875, 3],
    [0.7, 4],
  ];

  const out = $derived(isTakenOut(hero));
  const situation = $derived(tally ? null : hero.situation);
  const fill = $derived(out ? 'var(--edge)' : situation ? SITUATION_COLOURS[situation] : 'var(--blue-fill)');
</script>

<li
  class={['toon-card', { small, up: hero.up || hero.speaking }]}
  aria-current={hero.up}
  data-testid="tv-hero"
  data-name={hero.name}
>
  <div class="face toon-dots" style:--fill={fill}>
    <Portrait portrait={hero.portrait} mood={out ? 'out' : cheering ? 'cheer' : 'ready'} />
  </div>
  <div class="sheet">
    <h2 dir="auto"><FittedText text={hero.name} fits={small ? SMALL_NAME : LARGE_NAME} /></h2>
    <div class="standing">
      <span class={['stars', { many: hero.max > 3 }]}>
        <Stars gumption={hero.gumption} max={hero.max} most={small ? 3 : 5} />
      </span>
      {#if !tally}<div class="dice"><SituationDice faces={hero.faces} kept={hero.kept} /></div>{/if}
      {#if out && small}
        <b class="out">Taken Out!</b>
      {:else if tally}
        <span class="made toon-line">Made {tally.successes} of {tally.rolls}</span>
      {:else if situation}
        {const Icon = $derived(SITUATION_ICONS[situation])}
        <span class="situation">
          {#if !small}<Icon size="1em" />{/if}<span class="toon-line">{SITUATION_NAMES[situation]}</span>
        </span>
      {/if}
    </div>
    {#if tally}
      <p class="toon-line">
        Harm: {fought ? `${tally.harmDealt} dealt, ` : ''}{tally.harmTaken} taken
      </p>
    {:else if hero.conditions.length > 0}
      <div class="conditions"><Listed items={hero.conditions} letters={small ? 24 : 28} /></div>
    {/if}
  </div>
  {#if out && !small}
    <b class="stamp toon-pop">Taken Out!</b>
  {:else if hero.up}
    <b class="stamp next toon-pop">Up!</b>
  {:else if hero.speaking}
    <b class="stamp next toon-pop">Speaking</b>
  {:else if hero.done && !out && !tally}
    <b class="stamp"><Check size="1em" strokeWidth={4} />Done</b>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    width: var(--card-width);
    height: 7.6rem;
    margin-top: 0.5rem;
    container-type: inline-size;
    --face: 6rem;
  }
  .small {
    height: 5rem;
    margin-top: 0;
    --face: 3.5rem;
  }
  .up {
    box-shadow:
      0 0 0 0.26rem var(--go),
      0 0 0 0.42rem var(--ink);
  }
  .face {
    display: grid;
    flex: none;
    align-content: end;
    width: var(--face);
    overflow: hidden;
    border-right: 0.14rem solid var(--ink);
    border-radius: 0.48rem 0 0 0.48rem;
  }
  .small .face {
    align-content: center;
  }
  .dice {
    grid-area: 1 / 2 / 3;
    align-self: center;
    font-size: 0.85rem;
  }
  .small .dice {
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--face);
    font-size: 0.68rem;
  }
  .sheet {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    padding: 0 0.4rem 0 0.6rem;
    font-size: 1rem;
  }
  .small .sheet {
    padding: 0 0.25rem 0 0.3rem;
    font-size: 0.875rem;
  }
  h2 {
    line-height: 1.1;
  }
  .standing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: 0.15rem;
  }
  .stars {
    display: flex;
    font-size: 1.3rem;
  }
  .many {
    font-size: 0.95rem;
  }
  .small .standing {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  .small .stars {
    font-size: 0.77rem;
  }
  .made,
  .situation {
    grid-column: 1;
  }
  .situation {
    display: flex;
    gap: 0.15em;
    align-items: center;
    min-width: 0;
  }
  /* At the largest text size there is no room for the situation beside the dice. */
  @container (width < 18rem) {
    .dice {
      grid-row: 1;
    }
    .situation {
      grid-column: 1 / 3;
    }
  }
  @container (width < 16.5rem) {
    li:not(.small) .face {
      width: 5rem;
    }
    li:not(.small) .stars {
      font-size: 1.05rem;
    }
    li:not(.small) .many {
      font-size: 0.68rem;
    }
  }
  @container (width < 13rem) {
    .small .standing {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }
  .conditions {
    color: var(--suit-red);
    font-size: 0.875rem;
  }
  .out,
  .stamp {
    padding: 0.05em 0.4em;
    border-radius: 0.35em;
    background: var(--ink);
    color: #fff;
    white-space: nowrap;
  }
  .stamp {
    position: absolute;
    top: -0.85rem;
    left: -0.1rem;
    display: flex;
    gap: 0.1em;
    align-items: center;
    border: 0.12rem solid var(--ink);
    font-size: 1.2rem;
    rotate: -3deg;
  }
  .small .stamp {
    top: -0.4rem;
    padding: 0 0.15rem;
    font-size: 0.875rem;
    line-height: 1;
  }
  .next {
    background: var(--go);
    color: var(--ink);
  }
</style>
