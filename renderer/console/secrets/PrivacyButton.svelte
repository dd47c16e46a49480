<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { keyLabel } from '../shell/keyboard';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { privacy, PRIVACY_KEY } from './privacy.svelte';

  // For the menu. The key itself never gets this far.
  onKey(
    'anywhere',
    keyMap(() => ({ f9: () => privacy.toggle() })),
  );
</script>

<button
  class={['button square', privacy.on ? 'on' : 'quiet']}
  aria-label="Hide the secrets"
  aria-pressed={privacy.on}
  aria-keyshortcuts={PRIVACY_KEY}
  title="{privacy.on ? 'Show the secrets again' : 'Hide every secret on this screen'} ({keyLabel(PRIVACY_KEY)})"
  onclick={() => privacy.toggle()}
>
  <EyeOff />{#if privacy.on && !privacy.side}<span>Secrets hidden</span>{/if}
</button>
{#if privacy.on}<div class="frame"></div>{/if}

<style>
  :global([data-blank] :is(body > *, dialog)) {
    opacity: 0 !important;
  }
  /* Hides by class what no view can leave out: the referee's own controls, and the secrets in a draft that this window edits.
     `data-secret` marks one without the violet. */
  :global([data-private] :is(.secret, .secret-text, [data-secret])) {
    display: none !important;
  }
  .button.quiet {
    color: var(--secret);
  }
  .button.on {
    position: relative;
    z-index: 9;
    background: var(--secret);
    box-shadow: none;
    color: var(--ink);
  }
  .frame {
    position: fixed;
    z-index: 20;
    border: 3px solid var(--secret);
    inset: 0;
    pointer-events: none;
  }
  /* It hangs under the bar, which has no room to spare. */
  span {
    position: absolute;
    top: calc(100% + 4px);
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--secret);
    font-size: var(--size-caption);
    font-weight: 800;
    pointer-events: none;
  }
</style>
