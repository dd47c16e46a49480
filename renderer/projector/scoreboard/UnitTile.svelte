<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import { damageOf } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { cm } from '#shared/words';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import Silhouette from '../../ui/Silhouette.svelte';
  import TokenIcon from '../../ui/TokenIcon.svelte';

  let { figure, allowance, role }: { figure: Figure; allowance: number; role: string | null } = $props();
</script>

<li class={[figure.status, { involved: role }]} data-figure={figure.id} aria-label={describeFigure(figure)}>
  <span class="picture" data-side={figure.side}>
    <Silhouette silhouette={figure.silhouette} picture={figure.picture} />
  </span>
  <span class="badge"><SideBadge side={figure.side} number={figure.number} /></span>
  <span class="heading">
    <span class="name" dir="auto">{figure.name}</span>
    {#if figure.status === 'on-table'}
      {#if figure.peril}<Warning size="1.3em" color="var(--refuse)" />{/if}
      {#if figure.yellow}<TokenIcon token="yellow" />{/if}
      {#if figure.red}<TokenIcon token="red" />{/if}
    {/if}
  </span>
  {#if figure.status === 'on-table'}
    <span class="figures">
      <span class="track"><DamageTrack permanent={figure.permanent} temporary={figure.temporary} /></span>
      <b class={{ crippled: figure.crippled }}>{damageOf(figure) || '–'}</b>
      <span class={['aside', { role }]}>{role ?? cm(allowance, 2)}</span>
    </span>
  {:else}
    <span class="aside gone">{GONE_WORDS[figure.status]}</span>
  {/if}
</li>

<style>
  li {
    --badge-size: 1.4em;
    --token-size: 1.35em;
    --track-height: 0.9em;
    position: relative;
    display: grid;
    grid-template: auto auto / 3.7rem minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0.05rem 0.6rem;
    padding: 0 0.55rem 0 0.7rem;
    border-radius: 0.6rem;
    background: #0c1020a6;
  }
  .involved {
    background: var(--raised);
    box-shadow: inset 0 0 0 0.09rem var(--paper);
  }
  .picture {
    display: flex;
    grid-row: 1 / -1;
    padding: 0.12rem 0.25rem 0.12rem 0.55rem;
    border-radius: 0.45rem;
    background: var(--red-fill);
    color: var(--paper);
  }
  [data-side='blue'] {
    background: var(--blue-fill);
    color: var(--ink);
  }
  .badge {
    position: absolute;
    top: calc(50% - 1.45rem);
    left: 0.15rem;
    display: flex;
  }
  .heading,
  .figures {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .name {
    flex: 1;
    overflow: hidden;
    font: 1.3rem / 1.2 var(--font-display);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .track {
    min-width: 0;
    flex: 1;
  }
  b {
    width: 1.35rem;
    font-size: 1.1rem;
    line-height: 1.1;
    text-align: right;
  }
  .crippled {
    color: var(--refuse);
  }
  .aside {
    width: 3.9rem;
    color: var(--text-2);
    font-size: 0.875rem;
    text-align: right;
    white-space: nowrap;
  }
  .role {
    color: var(--go);
    font-weight: 800;
  }
  .gone {
    text-align: left;
  }
  :is(.destroyed, .exited) :is(.picture, .badge) {
    opacity: 0.4;
  }
  .destroyed .name {
    color: var(--text-2);
    text-decoration: line-through;
  }
</style>
