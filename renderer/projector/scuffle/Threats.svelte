<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { ScufflePublicView } from '#shared/scuffle/views';
  import FittedText from '../FittedText.svelte';
  import { shortlist } from './shortlist';
  import { roundsOf } from './words';

  /** A scene's countdowns do not run in rounds. */
  let { threats, inScene = false }: Pick<ScufflePublicView, 'threats'> & { inScene?: boolean } = $props();

  const PLACES = 4;
  const AMONG_MANY: [number, number][] = [
    [0.875, 2],
    [0.75, 3],
  ];
  const AMONG_FEW: [number, number][] = [
    [1.1, 1],
    [1, 2],
    [0.875, 4],
  ];

  const few = $derived(threats.length <= 2);
  const { shown, more } = $derived(
    shortlist(threats, PLACES, ({ countdown }) => (countdown === null ? 0 : 1 / (countdown + 1))),
  );
</script>

<ul class={{ few }} data-testid="tv-threats">
  {#each shown as { name, countdown }, index (index)}
    {const Icon = $derived(countdown ? Hourglass : TriangleAlert)}
    <li class={{ 'due toon-pop': countdown === 0 }}>
      <Icon size="1em" />
      <span dir="auto">
        {#key countdown}<FittedText text={name} fits={few ? AMONG_FEW : AMONG_MANY} />{/key}
      </span>
      {#if countdown !== null}<b>
          {countdown === 0 ? 'NOW!' : inScene ? `${countdown} left` : roundsOf(countdown)}
        </b>{/if}
    </li>
  {/each}
  {#if more > 0}<li>+{more} more</li>{/if}
</ul>

<style>
  ul {
    padding: 0.2rem;
    border: 0.08rem solid var(--edge);
    border-radius: 0.65rem;
    background: var(--ink);
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .few {
    font-size: 1.1rem;
  }
  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0.12em 0.35rem;
    border-radius: 0.4rem;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  b {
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
