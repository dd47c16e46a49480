<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import X from '@lucide/svelte/icons/x';
  import type { Connection } from './connection.svelte';
  import type { TakenSeat } from './seat.svelte';

  let { connection, seat }: { connection: Connection; seat: TakenSeat } = $props();

  const refused = $derived(seat.refused?.stamp === seat.place.stamp ? seat.refused : null);

  function dismiss(): void {
    [seat.refused, connection.notice] = [null, null];
  }
</script>

<div class="stack notices" aria-live="polite">
  {#if refused || connection.notice}
    <div class="card refusal" data-testid="refusal">
      <div class="stack">
        {#each refused?.refusals ?? [] as { title, text }, index (index)}
          <p><b class="row-of"><Ban />{title}</b>{text}</p>
        {:else}
          <p>{connection.notice}</p>
        {/each}
        {#if refused?.refusals.every(({ waivable }) => waivable)}
          <button class="button" onclick={() => seat.order(refused.order, true)}>Ask the referee to allow it</button>
        {/if}
      </div>
      <button aria-label="Dismiss" onclick={dismiss}><X /></button>
    </div>
  {/if}
  {#each seat.waiting as { id, words } (id)}
    <div class="card row-of waiting" data-testid="waiting">
      <Hourglass />
      <p class="grow"><span class="small muted">Waiting for the referee</span><b>{words}</b></p>
      <button class="button" onclick={() => seat.withdraw(id)}>Take back</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    flex: none;
    gap: var(--space-1);
    text-align: start;
  }
  .refusal {
    display: grid;
    align-items: center;
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border: 1.5px dashed var(--refuse);
    background: var(--refuse-wash);
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .refusal > button {
    display: grid;
    place-content: center;
  }
  .refusal b {
    color: var(--refuse);
  }
  .waiting {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: 1.5px solid var(--go);
    background: var(--panel);
  }
  .waiting b {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    line-height: 1.15;
  }
</style>
