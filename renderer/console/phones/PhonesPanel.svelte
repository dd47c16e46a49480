<script lang="ts">
  import type { Anchor } from '../shell/anchor';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import JoinCode from './JoinCode.svelte';
  import NobodyArrives from './NobodyArrives.svelte';
  import PlayerRow from './PlayerRow.svelte';

  let { at, onclose }: { at: Anchor; onclose: () => void } = $props();

  const { phones } = $derived(app.status);

  const nobodyCame = $derived(phones?.nobodyCame ?? false);

  /** The button that had the focus goes, and the keys must stay with the panel. */
  async function invite({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    currentTarget.closest<HTMLElement>('[role=dialog]')?.focus();
    await ask('phones.invite', {});
  }

  async function end(): Promise<void> {
    onclose();
    await ask('phones.end', {});
  }
</script>

<Popover {at} label="Players’ phones" {onclose}>
  <h2 class="display">Players’ phones</h2>
  {#if !phones}
    <p>
      Each player can run their own side or hero from a phone’s browser, over the room’s Wi-Fi or this laptop’s hotspot.
      They install nothing, and nothing goes to the internet.
    </p>
    <p class="muted">The app listens on that network until you end the invitation. You admit each device.</p>
    <button class="button main" data-autofocus onclick={invite}>Invite players</button>
  {:else}
    <JoinCode {phones} />
    {#if phones.players.length > 0}
      <ul class="stack" aria-label="Players">
        {#each phones.players as player (player.id)}<PlayerRow {player} {phones} />{/each}
      </ul>
    {/if}
    {#if phones.url}<NobodyArrives open={nobodyCame} />{/if}
    <div class="row-of">
      <b id="phone-orders">Legal orders</b>
      <div class="segments grow" role="group" aria-labelledby="phone-orders">
        {#each [false, true] as on (on)}
          <button
            class="button"
            aria-pressed={phones.holdsOrders === on}
            onclick={() => ask('phones.hold-orders', { on })}
          >
            {on ? 'Wait for me' : 'Happen at once'}
          </button>
        {/each}
      </div>
    </div>
    <button class="button" onclick={end}>End the invitation</button>
  {/if}
</Popover>
