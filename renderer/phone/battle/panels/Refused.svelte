<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { SideCommand } from '#shared/battle/side-play';
  import type { Refusal } from '#shared/game/refusal';
  import type { SidePlay } from '../side-play.svelte';

  let { play, refusals, command }: { play: SidePlay; refusals: readonly Refusal[]; command: SideCommand } = $props();

  const { view } = $derived(play);
  const mayAppeal = $derived((view.mayAct || command.do === 'deploy') && refusals.every(({ waivable }) => waivable));
</script>

<div class="card stack" data-testid="refused" role="alert">
  {#each refusals as { id, title, text } (id)}
    <p class="small"><b class="row-of"><Ban />{title}</b>{text}</p>
  {/each}
  {#if mayAppeal}
    <button class="button" disabled={!play.isTried} onclick={() => play.give(command, true)}>
      Ask the referee to allow it
    </button>
  {/if}
</div>

<style>
  .card {
    padding-block: var(--space-2);
    border: 1.5px dashed var(--refuse);
    background: var(--refuse-wash);
  }
  b {
    color: var(--refuse);
    font-size: var(--size-body);
  }
</style>
