<script lang="ts">
  import type { DiceEntry } from '../game/dice-entry.svelte';
  import Given from '../game/Given.svelte';

  let { entry }: { entry: DiceEntry } = $props();
</script>

{#if entry.given.some(({ via }) => via === 'retype')}
  <p class="tokens">
    <span class="small muted">Last roll. Click a die to retype it:</span><Given {entry} slots={entry.given} />
  </p>
{/if}

<style>
  p {
    justify-content: end;
    margin-top: auto;
    padding: 3px;
    font-size: 0.75em;
  }
</style>
