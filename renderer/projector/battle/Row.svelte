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
    /** The type and the figures are shown. Otherwise the track and the signs have their line. */
    detailed: boolean;
    badge: Snippet;
    /** Damage and tokens. */
    signs?: Snippet;
    track: Snippet;
    /** The track has something to say, so it is kept under the figures. */
    hurt: boolean;
  }

  let { name, lead, type, facts, layout, highlight, detailed, badge, signs, track, hurt }: Props = $props();

  const size = $derived(
    layout.style !== 'name' && emsOf(name) * NAME_SIZES.usual <= layout.nameWidth ? NAME_SIZES.usual : layout.leastName,
  );
</script>

<div
  class={['row', layout.style, lead.status, detailed ? 'detailed' : 'plain', { highlight }]}
  style:--side="var(--{lead.side}-text)"
>
  <span class="models"><Miniature troop={lead} side={lead.side} pixels={192} /></span>
  <span class="number">{@render badge()}</span>
  <span class="heading">
    {#if type}<TypeIcon {type} />{/if}
    <span class="title" dir="auto" style:font-size="{size}rem">{name}</span>
  </span>
  {#if typeof facts === 'string'}
    <p class="gone">{facts}</p>
  {:else}
    {#if facts}<FactsLine {facts} />{/if}
    <span class={['state', { hurt }]}>
      <span class="track">{@render track()}</span>
      <span class="signs">{@render signs?.()}</span>
    </span>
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
    line-height: 1.02;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .track {
    display: flex;
    min-width: 0;
    flex: 1;
  }
  .signs {
    justify-content: end;
  }
  .plain > :global(.facts),
  .plain .heading > :global(.type),
  .name > :global(.facts),
  .name .track,
  .detailed:not(.full) .track,
  .detailed.full .state:not(.hurt) .track {
    display: none;
  }

  .plain {
    --track-height: 0.66rem;
  }
  .plain.full {
    gap: 0.15rem;
  }
  .plain .state {
    gap: 0.2rem;
    height: 1rem;
  }
  .plain:not(.name) .signs {
    min-width: 2.3rem;
  }
  .detailed {
    --track-height: 0.3rem;
  }
  .detailed:not(.name) .signs {
    --chip: var(--bg);
    position: absolute;
    inset: auto auto 0 0.05rem;
  }
  /* The track says it. */
  .detailed.full .signs > :global(b) {
    display: none;
  }

  .wide {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    gap: 0 0.2rem;
  }
  .wide.detailed .state {
    display: contents;
  }
  .wide.detailed .signs {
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
