<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import { shortlist } from './shortlist';
  import { roundsOf } from './words';

  let { threats }: Pick<ScufflePublicView, 'threats'> = $props();

  const PLACES = 4;

  const { shown, more } = $derived(
    shortlist(threats, PLACES, ({ countdown }) => (countdown === null ? 0 : 1 / (countdown + 1))),
  );
</script>

<ul class={{ few: threats.length <= 2 }} data-testid="tv-threats">
  {#each shown as { name, countdown }, index (index)}
    {const Icon = $derived(countdown ? Hourglass : TriangleAlert)}
    <li class={{ 'due toon-pop': countdown === 0 }}>
      <Icon size="1em" />
      <span class="toon-line" dir="auto">{name}</span>
      {#if countdown !== null}<b>{countdown === 0 ? 'NOW!' : roundsOf(countdown)}</b>{/if}
    </li>
  {/each}
  {#if more > 0}<li>+{more} more</li>{/if}
</ul>

<style>
  ul {
    padding: 0.25rem;
    border-radius: 0.65rem;
    background: var(--ink);
    font-size: 0.875rem;
    line-height: 1.28;
  }
  .few {
    font-size: 1.1rem;
    line-height: 1.4;
  }
  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0 0.35rem;
    border-radius: 0.4rem;
  }
  b {
    margin-left: auto;
    color: var(--gumption);
    white-space: nowrap;
  }
  .due {
    background: var(--token-red);
    box-shadow: 0 0 0 0.1rem var(--gumption);
    color: #fff;
    scale: 1.04;
  }
  .due b {
    color: inherit;
    font-size: 1.25em;
    line-height: 1;
  }
</style>
