<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import { privacy, PRIVACY_KEY } from './privacy.svelte';

  // For the menu. The key itself never gets this far.
  onKey(
    'anywhere',
    keyMap(() => ({ f9: () => privacy.toggle() })),
  );
</script>

<button
  class={['button', privacy.on ? 'on' : 'quiet square']}
  aria-label="Hide the secrets"
  aria-pressed={privacy.on}
  aria-keyshortcuts={PRIVACY_KEY}
  title="{privacy.on ? 'Show the secrets again' : 'Hide every secret on this screen'} ({PRIVACY_KEY})"
  onclick={({ detail }) => detail < 2 && privacy.toggle()}
>
  <EyeOff />{#if privacy.on}<span>Secrets hidden</span>{/if}
</button>
{#if privacy.on}<div class="frame"></div>{/if}

<style>
  /* Whatever is marked as a secret goes, on any screen. `data-secret` marks one without the violet. */
  :global([data-private] :is(.secret, .secret-text, [data-secret])) {
    display: none !important;
  }
  .button.quiet {
    color: var(--secret);
  }
  .button.on {
    flex: none;
    padding: 0 0.5em;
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
  @media (max-width: 1240px) {
    span {
      display: none;
    }
  }
</style>
