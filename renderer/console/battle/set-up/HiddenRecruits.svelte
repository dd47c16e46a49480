<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { tools }: { tools: Toolbox } = $props();
</script>

<label class="token secret secret-text" title="New units join hidden, and the TV never shows them">
  <input
    type="checkbox"
    checked={tools.recruitsHidden}
    onchange={({ currentTarget }) => (tools.recruitsHidden = currentTarget.checked)}
  /><EyeOff />Add hidden
</label>

<style>
  label {
    flex: none;
  }
  input {
    accent-color: var(--secret);
  }
</style>
