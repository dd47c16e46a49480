<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { under, type Anchor } from '../shell/anchor';
  import { app } from '../shell/app.svelte';

  let at = $state.raw<Anchor | null>(null);
</script>

<button
  class={['button square', app.status.phones ? 'offer' : 'quiet']}
  aria-label="Players’ phones"
  aria-haspopup="dialog"
  title={app.status.phones ? 'Players’ phones' : 'Invite players to join from their phones'}
  data-testid="phones"
  onclick={(event) => (at = under(event))}
>
  <Smartphone />
</button>
{#if at}
  {#await import('./PhonesPanel.svelte') then { default: PhonesPanel }}
    {#if at}<PhonesPanel {at} onclose={() => (at = null)} />{/if}
  {/await}
{/if}
