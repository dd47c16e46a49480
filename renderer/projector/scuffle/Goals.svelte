<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { isReached } from '#shared/scuffle/terms';
  import type { GoalShown } from '#shared/scuffle/views';
  import Clock from '../../ui/scuffle/Clock.svelte';
  import FittedText from '../FittedText.svelte';
  import { shortlist } from './shortlist';

  /** With `roomy`, they have their column nearly to themselves. */
  let { goals, roomy = false }: { goals: readonly GoalShown[]; roomy?: boolean } = $props();

  const LARGE: [number, number][] = [
    [1.5, 2],
    [1.2, 2],
    [1, 3],
    [0.875, 4],
  ];
  const SMALL: [number, number][] = [
    [1.1, 1],
    [0.875, 2],
    [0.75, 3],
  ];

  const large = $derived(roomy && goals.length <= 2);
  const { shown, more } = $derived(
    shortlist(goals, roomy ? 5 : 3, (goal) => (goal.tried ? 2 : isReached(goal) ? 0 : 1)),
  );
</script>

<ul class={{ large }}>
  {#key large}
    {#each shown as goal, index (index)}
      {const { name, filled, size, tried } = $derived(goal)}
      {const reached = $derived(isReached(goal))}
      <li class={['toon-card', { tried, reached }]} data-testid="tv-goal" data-name={name}>
        {#key filled}
          <span class="clock toon-pop">
            <Clock {filled} {size} />
            {#if reached}<Check size="0.6em" strokeWidth={4.5} />{/if}
          </span>
        {/key}
        <h2 dir="auto"><FittedText text={name} fits={large ? LARGE : SMALL} room={filled} /></h2>
        <b>{reached ? 'Done!' : `${filled} of ${size}`}</b>
      </li>
    {/each}
  {/key}
  {#if more > 0}<li class="more toon-card">+{more} more</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    --clock-face: var(--paper);
    --clock-fill: var(--go);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 0.4rem;
    align-items: center;
    padding: 0.1rem 0.5rem 0.1rem 0.2rem;
  }
  h2 {
    line-height: 1.08;
  }
  b {
    font-size: 1.1rem;
    font-weight: 400;
    white-space: nowrap;
  }
  .clock {
    display: grid;
    place-items: center;
    font-size: 2.2rem;
  }
  .clock > :global(*) {
    grid-area: 1 / 1;
  }
  .tried {
    --fill: #fff3c4;
  }
  .reached {
    --fill: var(--go);
    --clock-face: var(--gumption);
    --clock-fill: var(--gumption);
  }
  .reached .clock :global(path.wedge) {
    stroke: var(--gumption);
  }
  .more {
    display: block;
    justify-self: center;
    padding: 0.1rem 0.8rem;
  }
  .large {
    gap: 0.7rem;
  }
  .large li {
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.6rem;
    padding: 0.5rem;
  }
  .large .clock {
    grid-row: span 2;
    font-size: 5rem;
  }
  .large h2 {
    align-self: end;
  }
  .large b {
    place-self: start;
    margin-top: 0.2rem;
    padding: 0 0.4em;
    border-radius: 0.35em;
    background: var(--ink);
    color: var(--gumption);
    font-size: 1.4rem;
  }
</style>
