<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { unitTag, type Faction } from '#shared/battle/factions';
  import type { Side } from '#shared/battle/terms';
  import { factions } from './factions.svelte';
  import SideEmblem from './SideEmblem.svelte';

  interface Props {
    side: Side;
    /** A hidden unit's is 0. Without one, the badge is the side's own and bears its emblem. */
    number?: number;
    dim?: boolean;
    /** For a side of some other game than the window's. */
    faction?: Faction;
  }

  let { side, number, dim = false, faction }: Props = $props();

  const whose = $derived(faction ?? factions[side]);
  const label = $derived(number === undefined ? whose.name : unitTag(whose, number));
  const digits = $derived(String(number ?? '').length);
</script>

<span
  class={['badge', side, { dim, hidden: number === 0 }]}
  style:background={faction?.colours.fill}
  data-digits={digits}
  role="img"
  aria-label={label}
>
  {#if number === 0}<EyeOff
      color="var(--secret)"
      style="width: 0.95em; height: 0.95em"
    />{:else if number === undefined && whose.emblem}<SideEmblem emblem={whose.emblem} size="72%" />{:else}<b>
      {number}
    </b>{/if}
</span>

<style>
  /*
   * The shapes are those of `BADGES`, as plain boxes. Chromium goes through every SVG, transform and clip in the window
   * for each frame of a drag, and a large battle shows dozens of badges.
   */
  .badge {
    --size: var(--badge-size, 1.7em);
    display: inline-flex;
    width: var(--size);
    height: var(--size);
    flex: none;
    align-items: center;
    justify-content: center;
    border: max(1px, var(--size) * 0.06) solid;
    forced-color-adjust: none;
    vertical-align: middle;
  }
  .red {
    padding-bottom: calc(var(--size) * 0.14);
    border-radius: 4% 4% 50% 50% / 4% 4% 32% 32%;
    corner-shape: round round bevel bevel;
    background: var(--red-fill);
    color: var(--paper);
  }
  .blue {
    border-radius: 14%;
    background: var(--blue-fill);
    color: var(--ink);
  }
  .dim {
    opacity: 0.5;
  }
  .hidden {
    border-color: var(--secret);
    border-style: dashed;
    background: var(--secret-wash);
  }
  b {
    font: 800 1em / 1 var(--font-text);
    white-space: nowrap;
  }
  [data-digits='2'] b {
    font-size: min(1em, var(--size) * 0.62);
    letter-spacing: -0.04em;
  }
  [data-digits='3'] b {
    font-size: calc(var(--size) * 0.45);
    letter-spacing: -0.06em;
  }
</style>
