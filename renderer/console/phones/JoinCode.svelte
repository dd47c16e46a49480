<script lang="ts">
  import TvIcon from '@lucide/svelte/icons/tv';
  import type { PhonesState } from '#shared/phones/views';
  import QrCode from '../../ui/QrCode.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { tv } from '../tv/tv.svelte';

  let { phones }: { phones: PhonesState } = $props();

  const isOnTv = $derived(tv.state?.interlude === 'invitation');

  async function toggleOnTv(): Promise<void> {
    if (isOnTv) return tv.show({ kind: 'game' });
    await ask('phones.show-on-tv', {});
    if (app.status.tv === 'off') await app.toggleTv();
  }
</script>

{#if phones.url}
  <div class="row-of code">
    <div class="qr"><QrCode text={phones.url} /></div>
    <div class="stack grow">
      <p class="muted">On the same Wi-Fi, scan this or type</p>
      <b data-testid="address">{phones.url.replace('http://', '')}</b>
      <button class={['button', { offer: isOnTv }]} onclick={toggleOnTv}>
        <TvIcon />{isOnTv ? 'Back to the game' : 'Code on the TV'}
      </button>
    </div>
  </div>
{:else if phones.trouble}
  <p class="warning" role="status">{phones.trouble}</p>
{/if}
{#if phones.networks.length > (phones.url ? 1 : 0)}
  <label class="row-of">
    <b>Network</b>
    <select
      class="field"
      value={phones.network ?? ''}
      onchange={({ currentTarget }) => ask('phones.invite', { network: currentTarget.value })}
    >
      {#if !phones.network}<option value="" disabled>Choose one…</option>{/if}
      {#each phones.networks as { name, address }, index (index)}<option value={address}>
          {name} ({address})
        </option>{/each}
    </select>
  </label>
{/if}

<style>
  .code {
    gap: var(--space-3);
  }
  .qr {
    width: 10.5em;
    flex: none;
  }
  [data-testid='address'] {
    font-size: var(--size-lead);
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
