<script lang="ts">
  import type { UnitFacts } from '#shared/battle/prompts';
  import { damageOf, hasToken, TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from '../../ui/figure-words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import Miniature from '../../ui/Miniature.svelte';
  import FigureSigns from '../../ui/FigureSigns.svelte';
  import VeteranMark from '../../ui/VeteranMark.svelte';
  import DicePair from '../battle/DicePair.svelte';
  import TypeIcon from '../battle/TypeIcon.svelte';
  import FittedText from '../FittedText.svelte';

  interface Props {
    figure: Figure;
    facts: UnitFacts | undefined;
    /** It is its side's turn. */
    acting: boolean;
    role: string | null;
  }

  let { figure, facts, acting, role }: Props = $props();
</script>

<li class={[figure.status, { involved: role }]} data-figure={figure.id} aria-label={describeFigure(figure)}>
  <span class="picture" data-side={figure.side}>
    <Miniature troop={figure} side={figure.side} pixels={280} />
  </span>
  <span class="badge"><SideBadge side={figure.side} number={figure.number} /></span>
  <span class="heading">
    {#if figure.veteran}<VeteranMark />{/if}
    <span class="name" dir="auto">
      {#key [role, hasToken(figure)].join()}<FittedText
          text={figure.name}
          fits={[
            [1.25, 1],
            [1, 1],
            [0.875, 3],
          ]}
        />{/key}
    </span>
    {#if role}<span class="role">{role}</span>{/if}
    <FigureSigns {figure} warningSize="1.3em" />
  </span>
  {#if figure.status === 'on-table'}
    <span class="figures">
      <span class="track">
        <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
      </span>
      <b class={{ crippled: figure.crippled }}>{damageOf(figure) || '–'}</b>
      <span class={['aside', { ready: acting && !hasToken(figure) }]}>{shownLength(facts?.move ?? 0, 2)}</span>
    </span>
    {#if facts}
      <span class="dice">
        {capitalise(TYPE_NAMES[facts.type])}
        {#each UNIT_TYPES as type (type)}<span><TypeIcon {type} /><DicePair dice={facts.dice[type]} /></span>{/each}
      </span>
    {/if}
  {:else}
    <span class="aside gone">{GONE_WORDS[figure.status]}</span>
  {/if}
</li>

<style>
  li {
    --badge-size: 1.4em;
    --token-size: 1.2em;
    --track-height: 0.75em;
    position: relative;
    display: grid;
    grid-template: auto auto auto / 3.3rem minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0 0.5rem;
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
    color: var(--red-text);
  }
  [data-side='blue'] {
    color: var(--blue-text);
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
    min-width: 0;
    flex: 1;
    font: 1rem / 1.1 var(--font-display);
    text-align: left;
  }
  .track {
    min-width: 0;
    flex: 1;
  }
  b {
    width: 1.35rem;
    line-height: 1;
    text-align: right;
  }
  .crippled {
    color: var(--refuse);
  }
  .aside {
    min-width: 3.4rem;
    color: var(--text-2);
    line-height: 1;
    text-align: right;
    white-space: nowrap;
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    color: var(--text-2);
    font-size: 0.875rem;
    line-height: 1.15;
  }
  .role {
    font-size: 0.875rem;
  }
  .role,
  .ready {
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
