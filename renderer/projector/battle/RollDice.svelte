<script lang="ts">
  import type { Figure, RollShown } from '#shared/battle/views';
  import DieFace from '../../ui/DieFace.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';

  let { dice, modifier, figures }: Pick<RollShown, 'dice' | 'modifier'> & { figures: Figure[] } = $props();

  /** Five rows of four. More would leave no room for the force above. */
  const MOST = 20;

  const shown = $derived(dice.length > MOST ? dice.slice(0, MOST - 1) : dice);
  const owned = $derived(dice.some(({ figure, side }) => figure ?? side));
  const size = $derived(dice.length <= (owned ? 3 : 4) ? 1.1 : 0.83);
</script>

<ul style:--die="{size}rem">
  {#each shown as { die, face, kept, figure: id, side }, index (index)}
    {const figure = $derived(figures.find((candidate) => candidate.id === id))}
    {const owner = $derived(figure?.side ?? side)}
    <li class={{ paired: owner && dice.length > 3 }}>
      {#if owner}<SideBadge side={owner} number={figure?.number} />{/if}
      <span class={['die', { tossed: face !== null && dice.length <= 2 }]}>
        <DieFace {die} {face} dim={face !== null && !kept} />
      </span>
    </li>
  {/each}
  {#if shown.length < dice.length}<li class="rest">{dice.length - shown.length} more</li>{/if}
  {#if modifier}<li class="modifier">{modifier}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15rem calc((var(--die) - 0.6rem) / 2);
    font-size: 0.875rem;
    --badge-size: 1.3em;
  }
  li {
    display: flex;
    align-items: center;
    gap: calc((var(--die) - 0.83rem) / 3);
  }
  .paired {
    border-radius: 0.4rem;
    background: var(--bg);
  }
  .die {
    display: flex;
    font-size: var(--die);
  }
  .tossed {
    rotate: 6deg;
  }
  li:first-child .tossed {
    rotate: -7deg;
  }
  .rest {
    color: var(--text-2);
    font-weight: 600;
  }
  .modifier {
    color: var(--go);
    font: 1.5rem var(--font-display);
  }
</style>
