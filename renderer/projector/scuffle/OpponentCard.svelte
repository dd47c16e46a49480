<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { isolate } from '#shared/words';
  import Portrait from '../../ui/scuffle/Portrait.svelte';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import FittedText from '../FittedText.svelte';
  import type { Card } from './cards';
  import Listed from './Listed.svelte';
  import Members from './Members.svelte';

  type Size = 'poster' | 'card' | 'row';

  let { opponent, size }: { opponent: Card; size: Size } = $props();

  const SIZES: Record<Size, { name: [number, number][]; stars: number; letters: number }> = {
    poster: {
      name: [
        [1.6, 1],
        [1.4, 2],
        [1, 2],
        [0.875, 4],
      ],
      stars: 8,
      letters: 30,
    },
    card: {
      name: [
        [1.3, 1],
        [1, 1],
        [0.875, 2],
        [0.7, 3],
      ],
      stars: 8,
      letters: 26,
    },
    row: {
      name: [
        [0.9, 1],
        [0.75, 1],
      ],
      stars: 3,
      letters: 25,
    },
  };

  /** In a row, a name of more letters than this takes two lines, and the figures stand beside it with no traits. */
  const LONG_NAME = 28;
  const TWO_LINES: [number, number][] = [
    [0.875, 2],
    [0.75, 2],
    [0.6, 3],
  ];

  /** How many of a group stand side by side on a poster. */
  const MOST_ABREAST = 5;

  const { portrait, out, faced, figures, members, was } = $derived(opponent);
  const name = $derived(members.length > 0 ? `${isolate(opponent.name)} ×${members.length}` : opponent.name);
  const abreast = $derived(size === 'poster' && members.length > 0 ? members.slice(0, MOST_ABREAST) : [{ out }]);
  /** The most stars that each of a group has room for. */
  const starsEach = $derived(
    size === 'row' || members.length > (size === 'poster' ? 9 : 4) ? 0 : members.length > 6 ? 2 : 3,
  );
  const { name: fits, stars, letters } = $derived(SIZES[size]);
  const long = $derived(size === 'row' && members.length === 0 && name.length > LONG_NAME);
</script>

<li
  class={[size, { faced, out, long, 'toon-card': size !== 'poster' }]}
  aria-current={faced}
  data-testid="tv-opponent"
  data-name={name}
>
  <div class={['frame', { crowd: abreast.length > 1 }]} style:--count={abreast.length}>
    {#each abreast as each, index (index)}
      <div class={['face', portrait.kind, { 'toon-pop': was !== null }]}>
        <Portrait {portrait} mood={each.out ? 'out' : 'ready'} />
      </div>
    {/each}
  </div>
  <div class={['sheet', { 'toon-card': size === 'poster' }]}>
    <h2 dir="auto">
      {#key out}<FittedText text={name} fits={long ? TWO_LINES : fits} />{/key}
    </h2>
    <div class="figures">
      {#if members.length > 0}<Members
          {members}
          places={size === 'poster' ? 20 : 6}
          stars={starsEach}
        />{:else if figures}<span class="stars">
          <Stars gumption={figures.gumption} max={figures.max} most={stars} />
        </span>{/if}
      {#if out}
        <b>Taken Out!</b>
      {:else if figures}
        <Listed
          items={[`${figures.harm} Harm`, ...(long || (size === 'row' && members.length > 0) ? [] : figures.traits)]}
          {letters}
        />
      {/if}
    </div>
    {#if was !== null}<b class="unmasked toon-pop">Unmasked!</b>{/if}
    {#if faced}<span class="sights"><Crosshair size="1.1rem" strokeWidth={3} /></span>{/if}
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    min-height: 0;
  }
  .card {
    margin-bottom: 0.25rem;
    --face: 4.4rem;
  }
  .row {
    border-width: 0.1rem;
    box-shadow: 0.15rem 0.12rem 0 var(--ink);
    font-size: 0.9rem;
    --face: 2.1rem;
  }
  .faced {
    --fill: #fff3c4;
  }
  .out {
    --fill: var(--text-2);
  }
  .frame {
    display: grid;
    flex: none;
    align-items: end;
    width: var(--face);
    overflow: hidden;
    border-radius: 0.5rem 0 0 0.5rem;
    background: var(--toon-ray);
  }
  .sheet {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0 0.4rem;
  }
  h2 {
    line-height: 1.12;
  }
  .figures {
    display: flex;
    flex-direction: column;
    gap: 0 0.6rem;
    align-items: start;
    font: 800 0.875rem / 1.15 var(--font-text);
  }
  .figures > :global(*) {
    max-width: 100%;
  }
  .stars {
    display: flex;
    font-weight: 400;
  }
  .row .figures {
    flex-direction: row;
    font-family: var(--font-display);
    font-weight: 400;
    align-items: center;
  }
  .long .sheet {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.2rem;
  }
  .long h2 {
    line-height: 1.05;
  }
  .long .figures {
    flex-direction: column;
    line-height: 1;
  }
  .row .stars {
    font-size: 0.77rem;
    margin-block: -0.08rem;
  }
  b {
    padding: 0 0.4em;
    border-radius: 0.35em;
    background: var(--ink);
    color: #fff;
    font-family: var(--font-display);
    font-weight: 400;
  }
  .sights {
    position: absolute;
    top: -0.2rem;
    left: -0.85rem;
    padding: 0.1rem;
    border: 0.1rem solid var(--ink);
    border-radius: 50%;
    background: var(--gumption);
  }
  .poster {
    flex-direction: column;
    justify-content: center;
  }
  .poster .frame {
    flex: 0 1 15rem;
    justify-items: center;
    width: auto;
    min-height: 0;
    background: none;
    container-type: size;
  }
  .poster .face {
    width: 100cqh;
  }
  .poster .picture {
    width: calc(100cqh - 0.2rem);
    overflow: hidden;
    border: 0.16rem solid var(--ink);
    border-bottom: 0;
    border-radius: 0.65rem 0.65rem 0 0;
  }
  .poster .sheet {
    flex: none;
    gap: 0.15rem;
    z-index: 1;
    margin-top: -0.15rem;
    padding: 0.4rem 0.5rem;
    rotate: 1deg;
    text-align: center;
    text-wrap: balance;
  }
  .poster .figures {
    gap: 0.15rem;
    align-items: center;
    justify-content: center;
    font-size: 1rem;
  }
  .poster .stars {
    font-size: 1.25rem;
  }
  .row .figures > :global(ol) {
    flex: none;
    column-gap: 0.15rem;
  }
  /* They overlap, and every second one stands in front. */
  .poster .crowd {
    display: flex;
    justify-content: center;
    --width: min(100cqh, 100cqw / (0.62 * var(--count) + 0.38));
  }
  .poster .crowd .face {
    flex: none;
    width: var(--width);
    margin-inline: calc(-0.19 * var(--width));
  }
  .poster .crowd .face:nth-child(even) {
    z-index: 1;
  }
  .unmasked {
    position: absolute;
    top: -0.8rem;
    right: -0.4rem;
    z-index: 1;
    border: 0.12rem solid var(--ink);
    background: var(--suit-red);
    font-size: 1.1rem;
    rotate: 4deg;
  }
  .row .unmasked {
    top: -0.2rem;
    font-size: 0.875rem;
  }
  .poster .unmasked {
    top: -1.7rem;
    font-size: 1.6rem;
  }
</style>
