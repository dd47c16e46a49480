<script lang="ts">
  import type { SideView } from '#shared/battle/side-play';
  import DieFace from '../../../ui/DieFace.svelte';

  let { view }: { view: SideView } = $props();

  const MOST_DICE = 6;

  const { roll, bulletin } = $derived(view.shown);
  const rolled = $derived(roll?.result && roll.dice.every(({ face }) => face !== null) ? roll : null);
  const lines = $derived(view.log.slice(rolled ? -1 : -2));
</script>

<!-- What has just happened, as the side knows it. -->
{#if bulletin?.announcement}<p class="card announcement">{bulletin.announcement}</p>{/if}
{#if rolled || lines.length > 0}
  <div class="card stack" data-testid="news" aria-live="polite">
    {#if rolled}
      <div class="row-of">
        {#each rolled.dice.slice(0, MOST_DICE) as { die, face, kept }, place (`${rolled.key} ${place}`)}
          <DieFace {die} {face} dim={!kept} />
        {/each}
        <b class="display">{rolled.modifier}</b>
        <p class="grow sum"><b class="display">{rolled.result?.figure}</b> {rolled.result?.label}</p>
      </div>
      {#if rolled.alert}<p class="small alert"><b>{rolled.alert.title}</b> {rolled.alert.text}</p>{/if}
    {/if}
    {#each lines as { text }, place (place)}
      <p class={['small', { muted: place < lines.length - 1 }]}>{text}</p>
    {/each}
  </div>
{/if}

<style>
  .card {
    gap: var(--space-1);
    padding-block: var(--space-2);
  }
  .announcement {
    background: var(--paper);
    color: var(--ink);
    font-weight: 800;
  }
  .sum {
    text-align: right;
    white-space: nowrap;
  }
  .alert {
    color: var(--refuse);
  }
</style>
