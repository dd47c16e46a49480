<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { untrack } from 'svelte';
  import type { Status } from '#shared/campaign/views';
  import type { PhonesState } from '#shared/phones/views';
  import { count, isolate, list } from '#shared/words';
  import { onScreen } from '../game/open-game.svelte';
  import { app } from '../shell/app.svelte';
  import { ask, statusWatchers } from '../shell/client';
  import { keyLabel } from '../shell/keyboard';
  import { holdingKeys, keyMap, onKey } from '../shell/keys.svelte';
  import { isAsking, wishOf } from './words';

  let { phones }: { phones: PhonesState } = $props();

  const admitted = $derived(phones.players.filter((player) => player.admitted));
  const away = $derived(admitted.filter(({ connected }) => !connected).map(({ name }) => isolate(name)));
  const askers = $derived(phones.players.filter((player) => player.connected && isAsking(player)));
  const orders = $derived(phones.paused ? [] : phones.waiting);
  const [order] = $derived(orders);
  const [asker] = $derived(askers);
  const more = $derived(orders.length + askers.length - 1);

  const standing = $derived.by(() => {
    if (!phones.url) return phones.trouble ?? '';
    if (phones.paused) return 'Still listening. The phones are paused while the TV is frozen, dark or replaying.';
    const listening = `Listening at ${phones.url.replace('http://', '')}`;
    if (phones.nobodyCame) return `${listening} · Nobody yet: is it a firewall, guest Wi-Fi or another network?`;
    const present = `${count(admitted.length - away.length, 'phone')} connected`;
    return `${listening} · ${present}${away.length > 0 ? ` · ${list(away)} away` : ''}`;
  });

  const decide = (waiting: string, allow: boolean) => holdingKeys(() => ask('phones.decide', { waiting, allow }));

  // The key allows only what is legal, since a player can swap an order for an appeal just before it is pressed.
  onKey(
    'shell',
    keyMap(() => ({ f2: order?.against.length === 0 ? () => decide(order.id, true) : undefined })),
  );

  let known = untrack(() => phones.acts);
  function catchUp(status: Status): void {
    const acts = status.phones?.acts ?? known;
    if (acts !== known && !app.leaving) void onScreen.game?.catchUp();
    known = acts;
  }
  $effect(() => {
    statusWatchers.add(catchUp);
    return () => statusWatchers.delete(catchUp);
  });
</script>

<!-- Its height never changes, so that nothing moves under the pointer when a player asks for something. -->
<section class={['row-of', { asking: more >= 0 }]} aria-label="Phones" data-testid="phones-bar">
  <Smartphone />
  <p class={['one-line standing', { 'refuse-text': !phones.url || phones.paused }]} title={standing}>{standing}</p>
  <button class="button" onclick={() => ask('phones.end', {})}>End the invitation</button>
  <p class="one-line grow request" aria-live="polite" title={order?.words}>
    {#if order}
      <b><bdi>{order.player}</bdi> (<bdi>{order.seat}</bdi>):</b>
      {#if order.against.length > 0}<b class="refuse-text">{order.against.join('; ')}.</b>{/if}
      <bdi>{order.words ?? 'an order, hidden with the secrets'}</bdi>
    {:else if asker}
      <b><bdi>{asker.name}</bdi></b> {wishOf(asker, phones)}
    {/if}
  </p>
  {#if more > 0}<span class="chip">{more} more</span>{/if}
  {#if order}
    <button class="button offer" onclick={() => decide(order.id, true)}>
      {#if order.against.length > 0}Allow anyway{:else}Allow<kbd>{keyLabel('F2')}</kbd>{/if}
    </button>
    <button class="button" onclick={() => decide(order.id, false)}>No</button>
  {:else if asker}
    {const { id: device, admitted, asked, seat } = $derived(asker)}
    <button class="button offer" onclick={() => ask('phones.seat', { device, seat: asked })}>Admit</button>
    <button
      class="button"
      onclick={() => (admitted ? ask('phones.seat', { device, seat }) : ask('phones.remove', { device }))}
    >
      No
    </button>
  {/if}
</section>

<style>
  section {
    --control: 24px;
    height: 2.2em;
    flex: none;
    margin-top: auto;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--panel);
    color: var(--text-2);
  }
  .button,
  .request {
    color: var(--text);
  }
  .asking {
    border-color: var(--go);
    background: var(--go-wash);
  }
  .asking .standing {
    max-width: 30%;
  }
  .request {
    text-align: end;
  }
  .button.offer {
    background: var(--go);
    color: var(--ink);
  }
</style>
