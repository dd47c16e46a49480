<script lang="ts">
  let { filled, size }: { filled: number; size: number } = $props();

  const RADIUS = 44;

  const rim = (share: number): string =>
    `${RADIUS * Math.sin(2 * Math.PI * share)} ${-RADIUS * Math.cos(2 * Math.PI * share)}`;
  const wedges = $derived(
    Array.from(
      { length: size },
      (_, at) => `M0 0L${rim(at / size)}A${RADIUS} ${RADIUS} 0 0 1 ${rim((at + 1) / size)}Z`,
    ),
  );
</script>

<!-- A goal's clock, filled clockwise from the top. Its figures are always written beside it. -->
<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#if size === 1}
    <circle class={['wedge', { filled: filled > 0 }]} r={RADIUS} />
  {:else}
    {#each wedges as d, at (at)}<path class={['wedge', { filled: at < filled }]} {d} />{/each}
  {/if}
  <circle class="rim" r={RADIUS} />
</svg>

<style>
  svg {
    width: 1em;
    height: 1em;
    stroke: var(--ink);
    stroke-linejoin: round;
  }
  .wedge {
    fill: var(--clock-face, var(--edge));
    stroke-width: 4.5;
    transition: fill var(--move);
  }
  .filled {
    fill: var(--clock-fill, var(--go));
  }
  .rim {
    fill: none;
    stroke-width: 7;
  }
</style>
