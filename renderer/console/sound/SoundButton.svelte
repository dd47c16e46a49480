<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { LOUDEST } from '#shared/sound';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { sound } from './sound.svelte';

  const TITLES = { off: 'Turn the sound on', on: 'Mute (U)', muted: 'Sound on again (U)' };

  const on = $derived(sound.state === 'on');

  onKey(
    'anywhere',
    keyMap(() => ({ u: sound.state !== 'off' && (() => sound.toggle()) })),
  );
</script>

<div>
  <button
    class="button quiet square"
    aria-label="Sound"
    aria-pressed={on}
    aria-keyshortcuts={sound.state === 'off' ? null : 'U'}
    title={TITLES[sound.state]}
    onclick={() => sound.toggle()}
  >
    {#if on}<Volume2 />{:else}<VolumeX />{/if}
  </button>
  {#if on}
    <label class="row-of small">
      Volume
      <input
        type="range"
        min="10"
        max={LOUDEST}
        step="10"
        value={sound.volume}
        onchange={({ currentTarget }) => sound.setVolume(currentTarget.valueAsNumber)}
        onpointerup={({ currentTarget }) => currentTarget.blur()}
      />
    </label>
  {/if}
</div>

<style>
  div {
    flex: none;
    anchor-name: --sound;
  }
  /* It hangs from the button, with no gap for the pointer to fall through. */
  label {
    position: fixed;
    z-index: 10;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--edge);
    border-radius: var(--radius-control);
    background: var(--panel);
    box-shadow: var(--shadow);
    position-anchor: --sound;
    position-area: bottom span-left;
  }
  div:not(:hover, :has(:focus-visible)) label {
    display: none;
  }
  input {
    accent-color: var(--go);
  }
</style>
