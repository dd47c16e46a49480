<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import Unplug from '@lucide/svelte/icons/unplug';
  import { app } from '../shell/app.svelte';
  import { tv } from './tv.svelte';
  import { INTERLUDE_NAMES } from './words';

  const { frozen, blackout, interlude } = $derived(tv.state ?? { frozen: false, blackout: false, interlude: null });
  const unplugged = $derived(app.status.tv === 'unplugged');
  const needsMoving = $derived(tv.state?.needsMoving ?? false);
  const held = $derived(frozen || blackout || unplugged);
</script>

{#if held || interlude || needsMoving}
  <section class={['row-of', { held }]} aria-label="What the TV is doing" data-testid="tv-banner">
    <p class="row-of" aria-live="polite">
      {#if unplugged}
        <span><Unplug /><b>The TV is unplugged.</b> It comes back when you plug it in.</span>
      {/if}
      {#if needsMoving}
        <span><AppWindow />Drag the TV’s window to the other display and press <kbd>F11</kbd> in it.</span>
      {/if}
      {#if blackout}
        <span><MonitorOff /><b>The TV is blacked out.</b> <kbd>.</kbd> brings it back.</span>
      {/if}
      {#if frozen}
        <span><Snowflake /><b>The TV is frozen.</b> <kbd>F</kbd> lets it catch up.</span>
      {/if}
      {#if interlude}
        <span><Presentation />{held ? 'Then it shows' : 'The TV shows'} {INTERLUDE_NAMES[interlude]}.</span>
      {/if}
    </p>
    {#if interlude}<button onclick={() => tv.show({ kind: 'game' })}>Back to the game</button>{/if}
  </section>
{/if}

<style>
  section {
    min-height: 1.8em;
    flex: none;
    justify-content: center;
    background: var(--go-wash);
    color: var(--go);
  }
  .held {
    background: var(--refuse);
    color: var(--ink);
  }
  p {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-5);
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  button {
    min-height: 24px;
    flex: none;
    font-weight: 800;
    text-decoration: underline;
  }
</style>
