<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import { BADGE_RIM, BADGE_SIZE, BADGES } from './emblems';

  /** A hidden unit's number is 0. */
  let { side, number, dim = false }: { side: Side; number?: number; dim?: boolean } = $props();

  const badge = $derived(BADGES[side]);
  const label = $derived(number === undefined ? SIDE_NAMES[side] : `${SIDE_NAMES[side]} ${number || 'hidden'}`);
</script>

<span class={['badge', { dim }]} role="img" aria-label={label} style:color="var(--{badge.ink})">
  <svg viewBox="0 0 {BADGE_SIZE} {BADGE_SIZE}">
    <path
      class={{ hidden: number === 0 }}
      d={badge.path}
      fill="var(--{badge.fill})"
      stroke="currentColor"
      stroke-width={BADGE_RIM}
    />
  </svg>
  {#if number === 0}
    <b style:top="{badge.middle * 100}%"><EyeOff color="var(--secret)" style="width: 0.95em; height: 0.95em" /></b>
  {:else if number !== undefined}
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
  .hidden {
    fill: var(--secret-wash);
    stroke: var(--secret);
    stroke-dasharray: 3 2;
  }
  .wide {
    scale: 0.85 1;
  }
  .wider {
    scale: 0.6 1;
  }
</style>
