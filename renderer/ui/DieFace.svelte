<script lang="ts">
  import type { Die } from '#shared/dice';

  let { die, face, dim = false }: { die: Die; face: number | null; dim?: boolean } = $props();

  /** `middle` is the height at which the shape has most room for a number. */
  const SHAPES: Record<Die, { outline: string; facets: string; middle: number }> = {
    4: { outline: 'M24 2L47 44H1Z', facets: '', middle: 31 },
    6: { outline: 'M11 3H37q8 0 8 8V37q0 8-8 8H11q-8 0-8-8V11q0-8 8-8Z', facets: '', middle: 24 },
    8: { outline: 'M24 1L47 24L24 47L1 24Z', facets: 'M24 1L9 32M24 1L39 32M12 35H36', middle: 24 },
    10: {
      outline: 'M24 1L46 21V30L24 47L2 30V21Z',
      facets: 'M24 1L8 30L24 39L40 30ZM24 39V47M2 30H8M40 30H46',
      middle: 25,
    },
    12: { outline: 'M24 2L47 19L38 45H10L1 19Z', facets: 'M24 8L41 21L34 40H14L7 21Z', middle: 26 },
    20: { outline: 'M24 1L45 12.5V35.5L24 47L3 35.5V12.5Z', facets: 'M24 1L3 35.5H45Z', middle: 24 },
  };

  /** Places on a three-by-three grid, in reading order. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  const shape = $derived(SHAPES[die]);
  const pips = $derived(die === 6 && face !== null ? PIPS[face - 1] : undefined);
</script>

{#key face}
  <svg
    class={{ rolled: face !== null, dim }}
    viewBox="0 0 48 48"
    role="img"
    aria-label={face === null ? `d${die}, not yet rolled` : `d${die} showing ${face}`}
  >
    <path class="outline" d={shape.outline} />
    {#if face !== null}<path class="facets" d={shape.facets} />{/if}
    {#if pips}
      {#each pips as place (place)}
        <circle cx={13.5 + (place % 3) * 10.5} cy={13.5 + Math.floor(place / 3) * 10.5} r="4" />
      {/each}
    {:else}
      <text x="24" y={shape.middle} dy="0.35em">{face ?? `d${die}`}</text>
    {/if}
  </svg>
{/key}

<style>
  svg {
    display: inline-block;
    width: 2.3em;
    height: 2.3em;
    overflow: visible;
    fill: var(--text);
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .outline {
    fill: none;
    stroke: var(--edge);
    stroke-width: 2;
  }
  .facets {
    fill: none;
    stroke: var(--ink);
    stroke-opacity: 0.16;
  }
  text {
    font: 22px var(--font-display);
    text-anchor: middle;
  }
  .rolled {
    fill: var(--ink);
    animation: tumble var(--reveal) var(--ease);
  }
  .rolled .outline {
    fill: var(--paper);
    stroke: var(--ink);
  }
  .rolled text {
    font-size: 25px;
  }
  .dim {
    opacity: 0.45;
  }
  @keyframes tumble {
    from {
      transform: translateY(-20%) rotate(-250deg) scale(0.6);
    }
  }
</style>
