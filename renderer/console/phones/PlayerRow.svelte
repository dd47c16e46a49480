<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import X from '@lucide/svelte/icons/x';
  import type { PhonesState, PlayerRow } from '#shared/phones/views';
  import { ask } from '../shell/client';
  import { isAsking, wishOf } from './words';

  let { player, phones }: { player: PlayerRow; phones: PhonesState } = $props();

  const { id: device, name, connected } = $derived(player);
  const seat = (seat: string | null) => ask('phones.seat', { device, seat });
</script>

<li class="row-of">
  {#if connected}<Wifi class="go-text" />{:else}<WifiOff class="muted" />{/if}
  <p class="grow">
    <b class="one-line"><bdi>{name}</bdi></b>
    <span class="small muted">{isAsking(player) ? wishOf(player, phones) : connected ? 'Connected' : 'Away'}</span>
  </p>
  {#if isAsking(player)}<button class="button offer" onclick={() => seat(player.asked)}>Admit</button>{/if}
  {#if player.admitted && phones.seats.length > 0}
    <select
      class="field"
      aria-label="The seat of {name}"
      value={player.seat ?? ''}
      onchange={({ currentTarget }) => seat(currentTarget.value || null)}
    >
      <option value="">No seat</option>
      {#each phones.seats as each (each.id)}<option value={each.id}>{each.name}</option>{/each}
    </select>
  {/if}
  <button
    class="button quiet square"
    aria-label="Remove {name}"
    title="Remove"
    onclick={() => ask('phones.remove', { device })}
  >
    <X />
  </button>
</li>

<style>
  b {
    display: block;
  }
  select {
    width: 9em;
  }
</style>
