<script lang="ts">
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import DamageTrack from './DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from './figure-words';
  import SideBadge from './SideBadge.svelte';
  import Miniature from './Miniature.svelte';
  import FigureSigns from './FigureSigns.svelte';
  import VeteranMark from './VeteranMark.svelte';

  interface Props {
    figure: Figure;
    tag?: { text: string; tone: 'go' | 'refuse' | 'plain' };
    highlight?: 'go' | 'plain' | null;
    /** Replaces "Destroyed" or "Left the table". */
    goneText?: string;
  }

  let { figure, tag, highlight = null, goneText }: Props = $props();

  const label = $derived(describeFigure(figure) + (tag ? `. ${tag.text}` : ''));
</script>

<div class={['row', figure.status]} data-highlight={highlight} data-figure={figure.id} role="img" aria-label={label}>
  <span class="badge">
    <SideBadge side={figure.side} number={figure.number} dim={figure.status === 'destroyed'} /><span class="picture">
      <Miniature troop={figure} side={figure.side} />
    </span>
  </span>
  <span class="heading">
    {#if figure.veteran}<VeteranMark />{/if}
    <span class="name">{figure.name}</span>
    {#if tag}<span class="tag" data-tone={tag.tone}>{tag.text}</span>{/if}
    <FigureSigns {figure} warningSize="1.1em" />
  </span>
  {#if figure.status === 'on-table'}
    <span class="track">
      <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
    </span>
    <span class={['total', { crippled: figure.crippled, none: damageOf(figure) === 0 }]}>
      {damageOf(figure) || '–'}
    </span>
  {:else}
    <span class="gone">{goneText ?? GONE_WORDS[figure.status]}</span>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template:
      'badge heading heading' 1.3em
      'badge track total' 1em
      / auto minmax(0, 1fr) 1.5em;
    align-content: center;
    align-items: center;
    gap: 0.05em 0.5em;
    width: 100%;
    height: var(--row-height, 3.357em);
    padding: 0 var(--row-padding, 0.55em);
    border-radius: 0.55em;
    line-height: 1.3;
    text-align: left;
  }
  [data-highlight='go'] {
    background: var(--go-wash);
  }
  [data-highlight='plain'] {
    background: var(--raised);
  }
  .badge {
    display: flex;
    grid-area: badge;
    align-items: center;
    gap: 0.1em;
  }
  .picture {
    --miniature-shape: 1;
    width: 2.3em;
  }
  .heading {
    display: flex;
    grid-area: heading;
    align-items: center;
    justify-content: end;
    gap: 0.2em;
  }
  .name,
  .gone {
    min-width: 0;
    overflow: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    flex: 1;
    font-weight: 600;
  }
  .destroyed .picture {
    opacity: 0.35;
  }
  .destroyed .name {
    color: var(--text-2);
    text-decoration: line-through;
  }
  .tag {
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }
  [data-tone='go'] {
    color: var(--go);
  }
  [data-tone='refuse'],
  .crippled {
    color: var(--refuse);
  }
  .track {
    grid-area: track;
  }
  .total {
    grid-area: total;
    justify-self: end;
    font-size: 0.93em;
    font-weight: 800;
  }
  .none,
  .gone {
    color: var(--text-2);
  }
  .gone {
    grid-area: track / track / total / total;
    font-size: 0.875em;
  }
</style>
