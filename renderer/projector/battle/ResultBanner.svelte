<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { does } from '#shared/battle/factions';
  import type { Outcome } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import Miniature from '../../ui/Miniature.svelte';
  import SideEmblem from '../../ui/SideEmblem.svelte';
  import { factions } from '../../ui/factions.svelte';
  import FittedText from '../FittedText.svelte';
  import Confetti from './Confetti.svelte';

  interface Props {
    outcome: Outcome;
    reason: string;
    sides: Record<Side, { player: string }>;
    /** The winner's first and last survivors flank the verdict. */
    figures?: Figure[];
    /** There is no board behind it to veil or to wait for. */
    bare?: boolean;
  }

  let { outcome, reason, sides, figures = [], bare = false }: Props = $props();

  const Icon = $derived(outcome === 'draw' ? Handshake : Trophy);
  const winner = $derived(outcome === 'draw' ? null : factions[outcome]);
  const player = $derived(outcome === 'draw' ? '' : sides[outcome].player);
  const survivors = $derived(
    figures.filter(({ side, status }) => side === outcome && (status === 'on-table' || status === 'exited')),
  );
</script>

{#snippet guard(troop: Figure | undefined)}
  {#if troop}<span class="guard" aria-hidden="true"><Miniature {troop} side={troop.side} pixels={192} /></span>{/if}
{/snippet}

{#key outcome}
  <div class={['veil', { bare }]}>
    {#if outcome !== 'draw'}<Confetti side={outcome} />{/if}
    <section class={outcome} data-testid="tv-result" role="status">
      <span class="medal">
        {#if winner?.emblem}<SideEmblem emblem={winner.emblem} size="3.2rem" />{:else}<Icon size="3rem" />{/if}
      </span>
      <div class="verdict">
        {@render guard(survivors[0])}
        <h2>
          <FittedText
            text={winner ? `${does(winner, 'wins')}!` : 'A draw'}
            fits={[
              [4, 1],
              [3, 1],
              [2.4, 2],
              [1.6, 5],
            ]}
          />
        </h2>
        {@render guard(survivors.at(-1))}
      </div>
      {#if player && player !== winner?.name}
        <p class="player">
          <FittedText
            text="Victory to {player}"
            fits={[
              [1.75, 1],
              [1.25, 5],
            ]}
          />
        </p>
      {/if}
      <p class="reason">
        <FittedText
          text={reason}
          fits={[
            [1.15, 2],
            [0.875, 4],
          ]}
        />
      </p>
    </section>
  </div>
{/key}

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 28.5rem);
    place-content: center;
    container-type: inline-size;
    background: color-mix(in srgb, var(--bg) 45%, transparent);
    /* The move or the explosion that won is seen first. */
    --wait: calc(1.5 * var(--reveal));
    animation: appear var(--move) var(--wait) backwards;
  }
  section {
    position: relative;
    border: 0.2rem solid var(--gumption);
    border-radius: 1.25rem;
    background:
      radial-gradient(circle at 50% 0, #ffffff38, transparent 60%),
      repeating-conic-gradient(from -3.75deg at 50% 0, var(--sky) 0 7.5deg, var(--ray) 0 15deg);
    box-shadow: 0 0.5rem 0 #0007;
    text-align: center;
    animation: land var(--reveal) cubic-bezier(0.3, 1.5, 0.5, 1) var(--wait) backwards;
  }
  .bare {
    background: none;
    animation: none;
    --wait: 0s;
  }
  .red {
    --sky: oklch(from var(--red-fill) calc(l - 0.058) calc(c * 0.9) h);
    --ray: var(--red-fill);
    color: var(--paper);
  }
  .blue {
    --sky: oklch(from var(--blue-fill) calc(l - 0.06) calc(c * 1.17) h);
    --ray: var(--blue-fill);
    color: var(--ink);
  }
  .draw {
    --sky: var(--toon-sky);
    --ray: var(--toon-ray);
    color: var(--paper);
  }
  .medal {
    display: grid;
    place-content: center;
    width: 5rem;
    height: 5rem;
    margin: -2.6rem auto 0.3rem;
    border: 0.2rem solid var(--ink);
    border-radius: 50%;
    background: var(--gumption);
    box-shadow: 0 0 0 0.2rem var(--gumption);
    color: var(--ink);
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: 0 0.4rem;
  }
  h2 {
    min-width: 0;
    font: 1rem / 1.2 var(--font-display);
  }
  .guard {
    width: 4rem;
    flex: none;
  }
  @container (width < 28.5rem) {
    .guard {
      display: none;
    }
  }
  .player {
    padding: 0 1rem;
    font: 1rem / 1.2 var(--font-display);
  }
  .reason {
    margin-top: 1rem;
    padding: 0.7rem 1.25rem;
    border-radius: 0 0 1.05rem 1.05rem;
    background: var(--ink);
    color: var(--text);
    font-weight: 600;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes land {
    from {
      scale: 0.5;
      rotate: -6deg;
    }
  }
</style>
