<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Skull from '@lucide/svelte/icons/skull';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { describeFigure } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';

  let { figure, highlight }: { figure: Figure; highlight: boolean } = $props();
</script>

<div class={{ highlight }} data-figure={figure.id} role="img" aria-label={describeFigure(figure)}>
  <SideBadge side={figure.side} number={figure.number} dim={figure.status === 'destroyed'} />
  {#if figure.status === 'on-table'}
    {#if damageOf(figure) > 0}<b class={{ crippled: figure.crippled }}>{damageOf(figure)}</b>{/if}
    {#if figure.yellow}<TokenIcon token="yellow" />{/if}
    {#if figure.red}<TokenIcon token="red" />{/if}
  {:else if figure.status === 'destroyed'}
    <Skull size="1em" />
  {:else}
    <LogOut size="1em" />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.1em;
    height: 100%;
    border-radius: 0.3em;
    color: var(--text-2);
    font-size: 0.875rem;
    --badge-size: 1.15rem;
    --token-size: 0.75rem;
  }
  .highlight {
    background: #ffffff26;
  }
  b {
    color: var(--text);
    font-weight: 800;
  }
  .crippled {
    color: var(--refuse);
  }
</style>
