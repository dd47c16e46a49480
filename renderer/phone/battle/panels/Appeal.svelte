<script lang="ts">
  import type { SideCommand } from '#shared/battle/side-play';
  import type { Refusal } from '#shared/game/refusal';
  import type { SidePlay } from '../side-play.svelte';

  let { play, refusals, command }: { play: SidePlay; refusals: readonly Refusal[]; command: SideCommand } = $props();

  const isWaivable = $derived(refusals.length > 0 && refusals.every(({ waivable }) => waivable));
</script>

{#if isWaivable && (play.view.mayAct || command.do === 'deploy')}
  <button class="button" disabled={!play.isTried} onclick={() => play.give(command, true)}>
    Ask the referee to allow it
  </button>
{/if}

<style>
  .button {
    flex: none;
  }
</style>
