<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { MOST_SIMULATED_TURNS } from '#shared/battle/computer';
  import type { Figures } from '#shared/lab/figures';
  import { quantileOf } from '#shared/lab/statistics';
  import { count, grouped } from '#shared/words';
  import { Measured } from '../../../ui/measured.svelte';
  import { battles } from '../words';
  import Plot from './Plot.svelte';

  let { figures }: { figures: Figures } = $props();

  const MARGIN = { left: 38, right: 12, top: 16, bottom: 18 };
  const MOST_BARS = 20;

  const measured = new Measured();
  const { width, height } = $derived(measured);

  const { lengths, medianTurns, games, unfinished } = $derived(figures);
  const shortest = $derived(quantileOf(lengths, 0));
  // The sides alternate, so a bar that spans an odd number of turns would hold more of one side's.
  const span = $derived(
    [2, 4, 10, 20, 50, 100, 200].find((each) => (lengths.length - shortest) / each <= MOST_BARS) ?? 500,
  );
  const start = $derived(Math.floor(shortest / span) * span);
  const bars = $derived(
    Array.from({ length: Math.ceil((lengths.length - start) / span) }, (_, index) => {
      const from = start + index * span;
      return { from, played: lengths.slice(from, from + span).reduce((sum, n) => sum + n, 0) };
    }),
  );
  const x = $derived(
    scaleLinear([start, start + span * Math.max(4, bars.length)], [MARGIN.left, width - MARGIN.right]),
  );
  const y = $derived(
    scaleLinear([0, Math.max(1, ...bars.map(({ played }) => played))], [height - MARGIN.bottom, MARGIN.top]),
  );
  const middleHalf = $derived([0.25, 0.75].map((part) => Math.round(quantileOf(lengths, part))).join(' to '));
  const caption = $derived(
    unfinished > 0
      ? `Battles by length; ${grouped(unfinished)} called a draw at ${MOST_SIMULATED_TURNS} turns`
      : 'Battles by length, counting each side’s turns',
  );
</script>

<Plot
  name="Game length"
  title={games > 0 ? `A typical battle takes ${count(Math.round(medianTurns), 'turn')}` : 'How long it takes'}
  {caption}
>
  <div {@attach measured.watch}>
    {#if games > 0 && width > MARGIN.left + MARGIN.right + 2 * MOST_BARS && height > MARGIN.top + MARGIN.bottom}
      {const onLeft = $derived(x(medianTurns) > 0.7 * width)}
      <svg
        {width}
        {height}
        role="img"
        aria-label="From {shortest} to {lengths.length - 1} turns. Half of the battles take {middleHalf}."
      >
        {#each y.ticks(3).filter(Number.isInteger) as tick (tick)}
          <line x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
          <text x={MARGIN.left - 5} y={y(tick)} dy="0.35em" text-anchor="end">{grouped(tick)}</text>
        {/each}
        {#each bars as { from, played } (from)}
          <rect x={x(from) + 1} y={y(played)} width={x(from + span) - x(from) - 2} height={y(0) - y(played)} rx="2">
            <title>{from} to {from + span - 1} turns: {battles(played)}</title>
          </rect>
        {/each}
        {#each x.ticks(6).filter(Number.isInteger) as tick (tick)}
          <text x={x(tick)} y={height - 3} text-anchor="middle">{tick}</text>
        {/each}
        <line class="median" x1={x(medianTurns)} x2={x(medianTurns)} y1="2" y2={y(0)} />
        <text class="median" x={x(medianTurns) + (onLeft ? -6 : 6)} y="11" text-anchor={onLeft ? 'end' : 'start'}>
          Median {medianTurns}
        </text>
      </svg>
    {/if}
  </div>
</Plot>

<style>
  div {
    flex: 1;
    contain: strict;
  }
  rect {
    fill: var(--go);
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--text-2);
    font-size: var(--size-caption);
  }
  line.median {
    stroke: var(--text);
    stroke-dasharray: 4 3;
    stroke-width: 1.5;
  }
  text.median {
    fill: var(--text);
    font-weight: 800;
  }
</style>
