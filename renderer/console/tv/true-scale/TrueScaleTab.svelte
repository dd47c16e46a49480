<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { TvState } from '#shared/tv/state';
  import { QUARTER_TURNS } from '#shared/tv/terms';
  import { app } from '../../shell/app.svelte';
  import { keyLabel } from '../../shell/keyboard';
  import { tv } from '../tv.svelte';
  import Calibration from './Calibration.svelte';
  import Panner from './Panner.svelte';

  let { flat }: Pick<TvState, 'flat'> = $props();
</script>

{#if !flat}
  <p>For a TV laid flat under real miniatures: the table is drawn on the glass at its real size.</p>
  <p class="muted">Each display has its own scale, so the TV must be showing.</p>
  {#if app.status.tv === 'off'}
    <button class="button main" onclick={() => app.toggleTv()}>Open the TV<kbd>{keyLabel('F5')}</kbd></button>
  {/if}
{:else}
  {const { on, locked, turns, widthCm, table } = $derived(flat)}
  <div class="segments">
    <button
      class="button"
      aria-pressed={on}
      disabled={widthCm === null || locked}
      onclick={() => tv.layFlat({ on: !on })}
    >
      Real size
    </button>
    <button
      class="button"
      disabled={!on || locked}
      onclick={() => tv.layFlat({ turns: QUARTER_TURNS[turns + 1] ?? 0 })}
    >
      <RotateCw />Turn ({90 * turns}°)
    </button>
    <button class="button" aria-pressed={locked} disabled={!on} onclick={() => tv.layFlat({ locked: !locked })}>
      {#if locked}<Lock />{:else}<LockOpen />{/if}Lock
    </button>
  </div>
  {#if on && table}<Panner {table} room={flat.roomCm} centre={flat.centre} {locked} />{/if}
  {#if locked}
    <p class="small muted">Nothing can shift the picture under the miniatures until you unlock it.</p>
  {:else}
    <Calibration {flat} />
  {/if}
{/if}
