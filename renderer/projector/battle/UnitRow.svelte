<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { UnitFacts } from '#shared/battle/prompts';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';
  import VeteranMark from '../../ui/VeteranMark.svelte';
  import type { ForceLayout } from './force-layout';
  import Row from './Row.svelte';

  interface Props {
    figure: Figure;
    facts: UnitFacts | undefined;
    layout: ForceLayout;
    highlight: boolean;
  }

  let { figure, facts, layout, highlight }: Props = $props();

  const standing = $derived(figure.status === 'on-table');
  const damage = $derived(standing ? damageOf(figure) : 0);
</script>

<div data-figure={figure.id} role="img" aria-label={describeFigure(figure)}>
  <Row
    name={figure.name}
    lead={figure}
    type={facts?.type}
    facts={figure.status === 'on-table' ? facts : GONE_WORDS[figure.status]}
    {layout}
    {highlight}
    track={damage > 0 ? track : undefined}
  >
    {#snippet badge()}<SideBadge side={figure.side} number={figure.number} />{/snippet}
    {#snippet signs()}
      {#if damage > 0}
        <b class={{ crippled: figure.crippled }}>
          {#if figure.peril}<Warning size="0.8rem" />{/if}{damage}
        </b>
      {/if}
      <span class={layout.style}>
        {#if figure.veteran}<VeteranMark />{/if}
        {#if standing && figure.yellow}<TokenIcon token="yellow" />{/if}
        {#if standing && figure.red}<TokenIcon token="red" />{/if}
      </span>
    {/snippet}
  </Row>
</div>

{#snippet track()}
  <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
{/snippet}

<style>
  div {
    display: flex;
    flex: 1;
  }
  b {
    display: flex;
    align-items: center;
    padding: 0 0.12rem;
    border-radius: 0.25rem;
    background: var(--bg);
    font: 1rem / 0.95rem var(--font-display);
  }
  .crippled {
    background: var(--refuse);
    color: var(--ink);
  }
  span {
    display: flex;
    margin-left: auto;
  }
  .brief {
    position: absolute;
    bottom: 0;
    left: 0.05rem;
  }
  /* Two tokens overlap, as on the board. */
  span > :global(svg + svg) {
    margin-left: -0.5rem;
  }
</style>
