<script lang="ts">
  // The frame of a row in a force's list. All its parts are built in every style, so a change of style is only a layout.
  import type { Snippet } from 'svelte';
  import type { UnitFacts } from '#shared/battle/prompts';
  import type { UnitType } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import Miniature from '../../ui/Miniature.svelte';
  import FactsLine from './FactsLine.svelte';
  import { emsOf, NAME_SIZES, type ForceLayout } from './force-layout';
  import TypeIcon from './TypeIcon.svelte';

  interface Props {
    name: string;
    lead: Figure;
    type: UnitType | undefined;
    /** Words take the place of the figures when nothing is on the table. */
    facts: UnitFacts | string | undefined;
    layout: ForceLayout;
    highlight: boolean;
    badge: Snippet;
    /** Tokens. */
    signs?: Snippet;
    track: Snippet;
    /** The damage as a number. */
    total?: Snippet;
  }

  let { name, lead, type, facts, layout, highlight, badge, signs, track, total }: Props = $props();

  const size = $derived(
    layout.style !== 'name' && emsOf(name) * NAME_SIZES.usual <= layout.nameWidth ? NAME_SIZES.usual : layout.leastName,
  );
</script>

<div class={['row', layout.style, lead.status, { highlight }]} style:--side="var(--{lead.side}-text)">
  <span class="models"><Miniature troop={lead} side={lead.side} pixels={192} /></span>
  <span class="number">{@render badge()}</span>
  <span class="heading">
    {#if type}<TypeIcon {type} />{/if}
    <span class="title" dir="auto" style:font-size="{size}rem">{name}</span>
  </span>
  {#if typeof facts === 'string'}
    <p class="gone">{facts}</p>
  {:else}
    <span class="state">
      <span class="track">{@render track()}</span>
      {#if total}<span class="total">{@render total()}</span>{/if}
      <span class="signs">{@render signs?.()}</span>
    </span>
    {#if facts}<FactsLine {facts} />{/if}
  {/if}
</div>

<style>
  .row {
    --badge-size: 1.15rem;
    --token-size: 1.1rem;
    position: relative;
    display: flex;
    min-width: 0;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    padding: 0 0.25rem 0 var(--indent);
    border-radius: 0.45rem;
    background: #ffffff0e;
    font-size: 0.875rem;
  }
  .highlight {
    background: color-mix(in srgb, var(--side) 22%, transparent);
  }
  .number,
  .models {
    position: absolute;
    display: flex;
    align-items: center;
  }
  .number {
    inset: 0 auto auto 0;
  }
  .models {
    width: calc(var(--indent) - 0.25rem);
    color: var(--side);
    inset: 0 auto 0 0.15rem;
  }
  /* The picture has a margin for its shadow, which may lie outside the row. */
  .models > :global(*) {
    max-height: 106%;
    --miniature-shape: 1;
  }
  .heading,
  .state,
  .total,
  .signs {
    display: flex;
    align-items: center;
  }
  .heading {
    gap: 0.2rem;
  }
  .title {
    min-width: 0;
    flex: 1;
    font-family: var(--font-display);
    line-height: 0.94;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .track {
    display: flex;
    min-width: 0;
    flex: 1;
  }
  .total {
    justify-content: end;
  }
  .name .heading > :global(.type),
  .name > :global(.facts),
  .row:not(.full) .track {
    display: none;
  }

  .full {
    padding-block: 0.04rem;
    --track-height: 0.6rem;
    --track-wash: 0.45;
  }
  .full .state {
    min-height: 0.6rem;
    max-height: 0.9rem;
    flex: 1 0 0;
    align-items: center;
    gap: 0.1rem;
  }
  .full .total {
    height: 0;
    min-width: 1.3rem;
  }
  .full .signs,
  :is(.brief, .wide) .state {
    --chip: var(--bg);
    position: absolute;
    inset: auto auto 0 0.05rem;
  }

  .wide {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    gap: 0 0.2rem;
  }
  .wide .state {
    inset: 0 8.45rem 0 auto;
  }
  .name {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
  }
  .wide .models,
  .name .gone {
    display: none;
  }
  :is(.wide, .name) .number {
    inset: 0 auto 0 0.05rem;
  }
  .name .models {
    left: calc(var(--indent) - 1.5rem);
    width: 1.4rem;
  }

  .gone {
    color: var(--text-2);
    line-height: 1.1rem;
  }
  :is(.destroyed, .exited) {
    background: none;
    color: var(--text-2);
  }
  :is(.destroyed, .exited, .reserve) :is(.models, .number) {
    opacity: 0.35;
  }
  .destroyed .title {
    text-decoration: line-through;
  }
</style>
