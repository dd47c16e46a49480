<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Farewell } from '#shared/phones/limits';
  import type { Seated } from '#shared/phones/views';
  import { Connection } from './connection.svelte';
  import Join from './Join.svelte';
  import Message from './Message.svelte';
  import SeatPage from './SeatPage.svelte';

  const FAREWELL_WORDS: Record<Farewell, [title: string, text: string, button: string]> = {
    removed: ['You have left the table', 'The referee removed this device.', 'Ask to join again'],
    ended: ['Thanks for playing', 'The referee has ended the invitation.', 'Join again'],
    replaced: ['Playing elsewhere', 'Your seat is in use in another tab of this browser.', 'Play here instead'],
  };

  const connection = new Connection();
  const { place, farewell } = $derived(connection);

  let lastSeated: Seated | null = null;
  /** A page stays built behind a pause, so that it comes back as it was. */
  const seated = $derived.by(() => {
    if (place?.is !== 'paused') lastSeated = place?.is === 'seated' ? place : null;
    return lastSeated;
  });
</script>

<div class="phone">
  {#if place && !connection.isUp}
    <p class="lost row-of" role="status" data-testid="lost"><WifiOff />Connection lost. Trying again…</p>
  {/if}
  <div class="pages">
    {#if seated}
      {#key seated.sitting}<SeatPage {connection} place={seated} isCovered={place?.is === 'paused'} />{/key}
    {/if}
    {#if farewell}
      {const [title, text, button] = $derived(FAREWELL_WORDS[farewell])}
      <Message {title} {text}>
        <div class="actions"><button class="button main" onclick={() => connection.tryAgain()}>{button}</button></div>
      </Message>
    {:else if !place}
      <Message title="Looking for the table…" text="Stay on the same Wi-Fi as the referee’s laptop." />
    {:else if place.is === 'paused'}
      <Message title="One moment" text="The referee has paused the game. It comes back here by itself." />
    {:else if place.is === 'joining'}
      <Join {connection} {place} />
    {/if}
  </div>
</div>

<style>
  .phone {
    display: flex;
    height: 100%;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }
  .lost {
    justify-content: center;
    padding: var(--space-2);
    background: var(--refuse);
    color: var(--ink);
    font-weight: 800;
  }
  .pages {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .pages > :global(*) {
    grid-area: 1 / 1;
  }
</style>
