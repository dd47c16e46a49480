<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Skull from '@lucide/svelte/icons/skull';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { describeFigure } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';

  let { figure, highlight, tokens }: { figure: Figure; highlight: boolean; tokens: boolean } = $props();
</script>

<div class={{ highlight }} data-figure={figure.id} role="img" aria-label={describeFigure(figure)}>
  <SideBadge side={figure.side} number={figure.number} dim={figure.status === 'destroyed'} />
  {#if figure.status === 'on-table'}
    <b class={{ crippled: figure.crippled, none: damageOf(figure) === 0 }}>{damageOf(figure) || '–'}</b>
    {#if tokens && figure.yellow}<TokenIcon token="yellow" />{/if}
    {#if tokens && figure.red}<TokenIcon token="red" />{/if}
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
    height: var(--row-height);
    border-radius: 0.3em;
    color: var(--text-2);
    font-size: 0.875rem;
    --token-size: 1em;
  }
  .highlight {
    background: var(--row-highlight);
  }
  b {
    min-width: 1.2em;
    color: var(--text);
    font-weight: 800;
    text-align: center;
  }
  .crippled {
    color: var(--refuse);
  }
  .none {
    color: var(--text-2);
  }
</style>
