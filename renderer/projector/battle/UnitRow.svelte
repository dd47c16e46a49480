<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { UnitFacts } from '#shared/battle/prompts';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import Miniature from '../../ui/Miniature.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';
  import VeteranMark from '../../ui/VeteranMark.svelte';
  import FittedText from '../FittedText.svelte';
  import FactsLine from './FactsLine.svelte';

  interface Props {
    figure: Figure;
    facts: UnitFacts | undefined;
    highlight: boolean;
    track: boolean;
  }

  let { figure, facts, highlight, track }: Props = $props();

  const standing = $derived(figure.status === 'on-table');
  const modelled = $derived(track && standing);
  const damage = $derived(damageOf(figure));
  /** What shares the line with the name, which is fitted afresh when that changes. */
  const signs = $derived(
    [track, figure.peril, figure.yellow, figure.red, damage > 0, damage > 9].filter(Boolean).length,
  );
</script>

<div
  class={['row', figure.status, { highlight, track }]}
  data-figure={figure.id}
  role="img"
  aria-label={describeFigure(figure)}
>
  <span class={['mark', { modelled }]} style:color="var(--{figure.side}-text)">
    {#if figure.picture ? modelled : standing}<span class="full">
        <Miniature troop={figure} side={figure.side} />
      </span>{/if}
    <SideBadge side={figure.side} number={figure.number} dim={!standing} />
  </span>
  <span class="heading">
    {#if figure.picture && !modelled}
      <span class="picture"><Miniature troop={figure} side={figure.side} /></span>
    {/if}
    {#if figure.veteran}<VeteranMark />{/if}
    <span class="name" dir="auto">
      <FittedText
        room={signs}
        text={figure.name}
        fits={[
          [1, 1],
          [0.875, 1],
          [0.72, 1],
          [0.56, 2],
        ]}
      />
    </span>
    {#if standing}
      {#if figure.peril}<Warning size="1em" color="var(--refuse)" />{/if}
      {#if figure.yellow}<TokenIcon token="yellow" />{/if}
      {#if figure.red}<TokenIcon token="red" />{/if}
      {#if damage > 0}<b class={{ crippled: figure.crippled }}>{damage}</b>{/if}
    {/if}
  </span>
  {#if standing}<span class="full">
      <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
    </span>{/if}
  <span class="facts">
    {#if figure.status !== 'on-table'}{GONE_WORDS[figure.status]}{:else if facts}<FactsLine {facts} />{/if}
  </span>
</div>

<style>
  .row {
    --badge-size: 1.1em;
    --token-size: 1.05em;
    --track-height: 0.42em;
    display: grid;
    height: calc(var(--row-height) - 0.12em);
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0 0.35em;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: #ffffff12;
  }
  .track {
    --badge-size: 1.4em;
  }
  /* Built even when it is not shown, as tracks give way to a tall panel in the middle of an order. */
  .full {
    display: none;
  }
  .track .full {
    display: contents;
  }
  .mark {
    display: flex;
  }
  .modelled {
    --badge-size: 1.1em;
    position: relative;
    width: 2.75em;
    height: 1.47em;
    align-items: center;
    grid-row: span 2;
    padding-left: 0.7em;
    --miniature-shape: 1.25;
  }
  .modelled > :global(.badge) {
    position: absolute;
    left: -0.2em;
  }
  .highlight {
    background: #ffffff30;
  }
  .heading {
    display: flex;
    height: 1.05em;
    align-items: center;
    gap: 0.2em;
  }
  .picture {
    display: flex;
    width: 1.6em;
    flex: none;
  }
  .name {
    min-width: 0;
    flex: 1;
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }
  .facts {
    grid-column: 1 / -1;
  }
  :is(.destroyed, .exited) :is(.name, .facts) {
    color: var(--text-2);
    font-size: 0.875em;
    font-weight: 400;
    line-height: 1.1;
  }
  .destroyed .name {
    text-decoration: line-through;
  }
  .crippled {
    color: var(--refuse);
  }
</style>
