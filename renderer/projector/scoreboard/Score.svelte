<script lang="ts">
  import type { Side } from '#shared/battle/terms';
  import type { Progress } from '#shared/battle/views';
  import { capitalise } from '#shared/words';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import { factions } from '../../ui/factions.svelte';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';
  import FittedText from '../FittedText.svelte';

  let { side, player, progress }: { side: Side; player: string; progress: Progress } = $props();

  const SMALL: [number, number][] = [
    [1, 1],
    [0.875, 6],
  ];

  const { name, emblem } = $derived(factions[side]);
</script>

<header>
  <h2>
    {#if emblem}<SideEmblem {emblem} size="1.9rem" />{/if}
    <span class="name">
      <FittedText
        text={name}
        fits={[
          [2.4, 1],
          [1.8, 1],
          [1.4, 1],
          [1.15, 2],
          [0.9, 6],
        ]}
      />
    </span>
  </h2>
  <span class="score"><ProgressBadge {progress} /></span>
  <p dir="auto"><FittedText text={player === name ? '' : player} fits={SMALL} /></p>
  <p class={['detail', { impossible: !progress.possible }]}>
    <FittedText text={progress.possible ? capitalise(progress.detail) : 'Can no longer win'} fits={SMALL} />
  </p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(8.2rem, 42cqw);
    align-items: center;
    gap: 0 0.5rem;
    padding: 0 0.3rem 0.3rem;
    border-bottom: 0.125rem solid var(--side);
  }
  .name {
    min-width: 0;
    flex: 1;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    color: var(--side);
    font: 1rem / 1.05 var(--font-display);
  }
  .score {
    justify-self: end;
    font: min(2.2rem, 11cqw) / 1.05 var(--font-display);
  }
  p {
    color: var(--text-2);
    text-align: left;
    line-height: 1.15;
  }
  .detail {
    text-align: right;
  }
  .impossible {
    color: var(--refuse);
    font-weight: 800;
  }
</style>
