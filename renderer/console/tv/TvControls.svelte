<script lang="ts">
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import TvIcon from '@lucide/svelte/icons/tv';
  import Unplug from '@lucide/svelte/icons/unplug';
  import { app } from '../shell/app.svelte';
  import { keyLabel } from '../shell/keyboard';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { tv } from './tv.svelte';

  const frozen = $derived(tv.state?.frozen ?? false);
  const blackout = $derived(tv.state?.blackout ?? false);
  const unplugged = $derived(app.status.tv === 'unplugged');
  const open = $derived(frozen || blackout ? 'TV on' : 'TV live');
  const power = $derived(unplugged ? 'Unplugged' : tv.isOpen ? open : 'Show on TV');

  onKey(
    'anywhere',
    keyMap(() => ({ f: () => tv.toggleFreeze(), '.': () => tv.toggleBlackout(), ',': () => tv.skip() })),
  );
  // A battle's board takes this key first, for pointing at the table itself.
  onKey(
    'shell',
    keyMap(() => ({ i: tv.isOpen && (() => (tv.pointing = true)) })),
  );
</script>

<div class="segments" role="group" aria-label="TV">
  <button
    class={['button power', { 'refuse-text': unplugged }]}
    aria-label={power}
    aria-pressed={tv.isOpen}
    aria-keyshortcuts="F5"
    title="{unplugged
      ? 'Stop waiting for the TV'
      : tv.isOpen
        ? 'Close the TV’s window'
        : 'Open the players’ window'} ({keyLabel('F5')})"
    onclick={() => app.toggleTv()}
  >
    {#if unplugged}<Unplug />{:else}<TvIcon />{/if}<span>{power}</span>
  </button>
  <button
    class="button hold"
    aria-label="Freeze"
    aria-pressed={frozen}
    aria-keyshortcuts="F"
    title="Hold the TV’s picture still (F)"
    onclick={() => tv.toggleFreeze()}
  >
    <Snowflake /><span>Freeze</span>
  </button>
  <button
    class="button hold"
    aria-label="Black out"
    aria-pressed={blackout}
    aria-keyshortcuts="."
    title="Turn the TV black (full stop)"
    onclick={() => tv.toggleBlackout()}
  >
    <MonitorOff /><span>Black out</span>
  </button>
  <button
    class="button"
    aria-label="TV options"
    aria-haspopup="dialog"
    title="Handouts, displays, framing and true scale"
    onclick={() => (tv.panel = tv.isOpen ? 'Show' : 'Display')}
  >
    <SlidersHorizontal />
  </button>
</div>
{#if tv.pointing && tv.isOpen}
  {#await import('./Pointing.svelte') then { default: Pointing }}<Pointing
      onclose={() => (tv.pointing = false)}
    />{/await}
{/if}
{#if tv.panel}
  {#await import('./TvPanel.svelte') then { default: TvPanel }}<TvPanel />{/await}
{/if}

<style>
  .segments {
    flex: none;
  }
  .power {
    width: 8.4em;
  }
  .hold[aria-pressed='true'] {
    background: var(--refuse);
    box-shadow: none;
    color: var(--ink);
  }
  @media (max-width: 1340px) {
    .hold span {
      display: none;
    }
  }
  @media (max-width: 1100px) {
    .power {
      width: auto;
    }
    span {
      display: none;
    }
  }
</style>
