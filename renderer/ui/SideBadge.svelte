<script lang="ts">
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import { BADGE_RIM, BADGE_SIZE, BADGES } from './emblems';

  let { side, number, dim = false }: { side: Side; number?: number; dim?: boolean } = $props();

  const badge = $derived(BADGES[side]);
  const label = $derived(number === undefined ? SIDE_NAMES[side] : `${SIDE_NAMES[side]} ${number}`);
</script>

<span class={['badge', { dim }]} role="img" aria-label={label} style:color="var(--{badge.ink})">
  <svg viewBox="0 0 {BADGE_SIZE} {BADGE_SIZE}">
    <path d={badge.path} style:fill="var(--{badge.fill})" stroke="currentColor" stroke-width={BADGE_RIM} />
  </svg>
  {#if number !== undefined}
    <b class={{ wide: number > 9, wider: number > 99 }} style:top="{badge.middle * 100}%">{number}</b>
  {/if}
</span>

<style>
  .badge {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--badge-size, 1.7em);
    height: var(--badge-size, 1.7em);
    vertical-align: middle;
  }
  .dim {
    opacity: 0.5;
  }
  svg {
    stroke-linejoin: round;
  }
  b {
    position: absolute;
    left: 50%;
    translate: -50% -50%;
    font: 800 1em / 1 var(--font-text);
  }
  .wide {
    scale: 0.85 1;
  }
  .wider {
    scale: 0.6 1;
  }
</style>
