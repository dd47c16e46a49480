<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { keyLabel } from '../shell/keyboard';
  import { privacy, PRIVACY_KEY } from './privacy.svelte';

  let { text = 'The next step is for the referee’s eyes.' }: { text?: string } = $props();
</script>

<!-- Stands in for what cannot be shown at all while the secrets are hidden. -->
<section class="card stack" data-testid="curtain">
  <h2 class="display row-of"><EyeOff />No peeking</h2>
  <p class="muted">{text}</p>
  <button class="button tall" onclick={() => privacy.toggle()}>
    Show the secrets<kbd>{keyLabel(PRIVACY_KEY)}</kbd>
  </button>
</section>

<style>
  section {
    width: min(100%, 26em);
    margin: auto;
  }
  h2 {
    color: var(--secret);
  }
</style>
