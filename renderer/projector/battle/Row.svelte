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
    /** Damage and tokens, which lie on the models or else follow the name. */
    signs?: Snippet;
    track?: Snippet;
  }

  let { name, lead, type, facts, layout, highlight, badge, signs, track }: Props = $props();

  const size = $derived(
    layout.style === 'full' && emsOf(name) * NAME_SIZES.usual <= layout.nameWidth ? NAME_SIZES.usual : layout.leastName,
  );
</script>

<div class={['row', layout.style, lead.status, { highlight }]} style:--side="var(--{lead.side}-text)">
  <span class="models"><Miniature troop={lead} side={lead.side} pixels={192} /></span>
  <span class="number">{@render badge()}</span>
  <span class="heading">
    {#if type}<TypeIcon {type} />{/if}
    <span class="title" dir="auto" style:font-size="{size}rem">{name}</span>
    <span class="signs">{@render signs?.()}</span>
  </span>
  {#if typeof facts === 'string'}<p class="facts gone">{facts}</p>{:else if facts}<FactsLine {facts} />{/if}
  {#if track}<span class="track">{@render track()}</span>{/if}
</div>

<style>
  .row {
    --badge-size: 1.15rem;
    --token-size: 0.95rem;
    position: relative;
    display: flex;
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
  .number {
    position: absolute;
    display: flex;
    align-items: center;
    inset: 0 auto 0 0.05rem;
  }
  .heading,
  .signs {
    display: flex;
    align-items: center;
  }
  .title {
    min-width: 0;
    flex: 1;
    margin-left: 0.2rem;
    font-family: var(--font-display);
    line-height: 1.02;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .models,
  .track,
  .name > :global(.facts) {
    display: none;
  }

  .full {
    --token-size: 1.05rem;
    min-height: 2.47rem;
  }
  :is(.full, .brief) .number {
    inset: 0 auto auto 0;
  }
  .full .models {
    position: absolute;
    display: flex;
    width: calc(var(--indent) - 0.15rem);
    align-items: center;
    color: var(--side);
    inset: 0 auto 0 0.1rem;
  }
  .full .models > :global(*) {
    max-height: 100%;
    --miniature-shape: 1;
  }
  .full .signs {
    position: absolute;
    width: calc(var(--indent) - 0.15rem);
    inset: auto auto 0.04rem 0.05rem;
  }
  /* It takes what height the row can spare. */
  .full .track {
    position: relative;
    display: block;
    min-height: 0.32rem;
    max-height: 0.62rem;
    flex: 1 1 0;
    margin-bottom: 0.06rem;
  }
  .track > :global(*) {
    position: absolute;
    --track-height: 100%;
  }

  .wide {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    gap: 0.2rem;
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
