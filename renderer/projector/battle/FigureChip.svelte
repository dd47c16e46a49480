<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Skull from '@lucide/svelte/icons/skull';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { describeFigure } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';

  let { figure, highlight, roomy }: { figure: Figure; highlight: boolean; roomy: boolean } = $props();
</script>

<div class={{ highlight, roomy }} data-figure={figure.id} role="img" aria-label={describeFigure(figure)}>
  <SideBadge side={figure.side} number={figure.number} dim={figure.status === 'destroyed'} />
  {#if figure.status === 'on-table'}
    <b class={{ crippled: figure.crippled, none: damageOf(figure) === 0 }}>{damageOf(figure) || '–'}</b>
    {#if figure.yellow}<span class="token"><TokenIcon token="yellow" /></span>{/if}
    {#if figure.red}<span class="token low"><TokenIcon token="red" /></span>{/if}
  {:else if figure.status === 'destroyed'}
    <Skull size="1em" />
  {:else}
    <LogOut size="1em" />
  {/if}
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.1em;
    height: 100%;
    border-radius: 0.3em;
    color: var(--text-2);
    font-size: 0.875em;
    --badge-size: 1.35em;
    --token-size: 0.7em;
  }
  .token {
    position: absolute;
    top: 0;
    left: 1.05em;
    display: flex;
  }
  .low {
    top: auto;
    bottom: 0;
  }
  .roomy .token {
    position: static;
    --token-size: 0.8em;
  }
  .highlight {
    background: #ffffff26;
  }
  b {
    min-width: 1.15em;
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
