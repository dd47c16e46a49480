<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { UnitFacts } from '#shared/battle/prompts';
  import { PRINTED } from '#shared/battle/rule-numbers';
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
    {track}
    {total}
  >
    {#snippet badge()}<SideBadge side={figure.side} number={figure.number} />{/snippet}
    {#snippet signs()}
      <span>
        {#if standing && figure.peril}<b class="crippled"><Warning size="0.9rem" /></b>{/if}
        {#if figure.veteran}<VeteranMark />{/if}
        {#if standing && figure.yellow}<TokenIcon token="yellow" />{/if}
        {#if standing && figure.red}<TokenIcon token="red" />{/if}
      </span>
    {/snippet}
  </Row>
</div>

{#snippet total()}
  {#if damage > 0}
    <b class={{ crippled: figure.crippled }}>
      {damage}
    </b>
  {/if}
{/snippet}

{#snippet track()}
  {#if damage > 0}
    <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
  {:else}
    <i style:--cells={(figure.limits ?? PRINTED).destroyedAt}></i>
  {/if}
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
    background: var(--chip, none);
    font: 0.95rem / 0.84rem var(--font-display);
  }
  /* An empty track. It is a background, since Chromium goes through every SVG in the page for each frame of a drag. */
  i {
    height: 0.2rem;
    flex: 1;
    opacity: 0.6;
    background: radial-gradient(circle, var(--edge) 0.06rem, transparent 0.08rem) 0 / calc(100% / var(--cells)) 100%;
  }
  .crippled {
    background: var(--refuse);
    color: var(--ink);
  }
  span {
    display: flex;
  }
  /* Two tokens overlap, as on the board. */
  span > :global(svg + svg) {
    margin-left: -0.25rem;
  }
</style>
