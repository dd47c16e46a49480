<script lang="ts">
  import type { DamageLimits } from '#shared/battle/house-rules';
  import { PRINTED } from '#shared/battle/rule-numbers';

  let {
    permanent,
    temporary,
    limits = PRINTED,
  }: { permanent: number; temporary: number; limits?: DamageLimits } = $props();

  const PITCH = 12;
  const GAP = 3;
  const { crippledAt, destroyedAt } = $derived(limits);
  const lefts = $derived(
    Array.from({ length: destroyedAt }, (_, cell) => cell * PITCH + (cell < crippledAt ? 0 : GAP)),
  );

  // One path for each kind of cell keeps a list of a hundred units light.
  const repeat = (shape: string, from: number, to?: number): string =>
    lefts
      .slice(from, to)
      .map((left) => `M${left} 0${shape}`)
      .join('');

  const CELL = 'm1 1h9v11h-9z';
  /** An undamaged cell is only a dot, since a row of filled ones would read as a full bar of health. */
  const DOT = 'm5.5 6.5h0';
  const cripplingLine = $derived(crippledAt > destroyedAt ? '' : `M${crippledAt * PITCH + (GAP - 1) / 2} 2v9`);
  const SLASH = 'm3.3 9.3l4.4-5.6';
  const CROSS = 'm3.3 9l4.4-5m-4.4 0l4.4 5';

  const total = $derived(permanent + temporary);
</script>

<svg
  viewBox="0 0 {destroyedAt * PITCH + GAP - 1} 13"
  preserveAspectRatio="none"
  role="img"
  aria-label="{permanent} permanent and {temporary} temporary damage"
>
  <path class="empty" d={repeat(DOT, total)} />
  <path class="line" d={cripplingLine} />
  <path class="permanent" d={repeat(CELL, 0, permanent)} />
  <path class="cross" d={repeat(CROSS, 0, permanent)} />
  <path class="temporary" d={repeat(CELL, permanent, total) + repeat(SLASH, permanent, total)} />
</svg>

<style>
  svg {
    width: 100%;
    height: var(--track-height, 0.9em);
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }
  .empty {
    stroke: var(--edge);
    stroke-linecap: round;
    stroke-width: 0.17em;
    vector-effect: non-scaling-stroke;
  }
  .line {
    stroke: var(--edge);
    stroke-width: 0.8;
  }
  .permanent {
    fill: var(--damage-permanent);
    stroke: var(--damage-permanent);
  }
  .cross {
    stroke: var(--ink);
    stroke-width: 1.6;
  }
  .temporary {
    fill: var(--damage-temporary);
    fill-opacity: var(--track-wash, 0);
    stroke: var(--damage-temporary);
  }
</style>
