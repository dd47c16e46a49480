<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import Footprints from '@lucide/svelte/icons/footprints';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { numbersOf, weaponOf } from '#shared/battle/rule-numbers';
  import { damageOf, TYPE_NAMES, UNIT_TYPES } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { formatDicePair } from '#shared/dice';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import DamageTrack from '../../../ui/DamageTrack.svelte';
  import { describeFigure, GONE_WORDS } from '../../../ui/figure-words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import TokenIcon from '../../../ui/TokenIcon.svelte';
  import VeteranMark from '../../../ui/VeteranMark.svelte';
  import { unitIn, type BattleGame } from '../battle-game';
  import SideTile from '../SideTile.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { statusOf } from '../unit-status';

  let { game, tools, figure, mayMove }: { game: BattleGame; tools: Toolbox; figure: Figure; mayMove: boolean } =
    $props();

  const { view } = $derived(game.shown);
  const { id, side, name, status } = $derived(figure);
  const unit = $derived(unitIn(view, id));
  const { tag, highlight } = $derived(statusOf(game, tools, figure));
  const picked = $derived(id === tools.select.selected);
  const allowance = $derived(shownLength(view.allowances[id] ?? 0, 2));
  const offersMove = $derived(mayMove && status === 'on-table' && (picked || !(figure.yellow || figure.red)));

  const move = (leaves: boolean) => () => game.submit({ do: 'tape-move', unit: id, leaves });

  function edit(event: MouseEvent): void {
    event.preventDefault();
    tools.open({ unit: id, anchor: { x: event.clientX, y: event.clientY } });
  }
</script>

<li
  class={['card', status, { secret: figure.hidden, offered: tools.select.offered.includes(id) }]}
  data-highlight={picked && tools.select.primary ? 'go' : highlight}
  data-pointed={id === tools.select.hovered}
  oncontextmenu={edit}
>
  <button
    class="unit"
    data-figure={id}
    aria-label={describeFigure(figure) + (tag ? `. ${tag.text}` : '')}
    onclick={() => tools.select.click(id)}
    onpointerenter={() => (tools.select.hovered = id)}
    onpointerleave={() => (tools.select.hovered = null)}
  >
    <span class="row-of">
      <SideBadge {side} number={figure.number} dim={status === 'destroyed'} />
      {#if figure.veteran}<VeteranMark />{/if}
      <span class="grow name one-line" dir="auto">{name}</span>
      {#if status === 'on-table'}
        <span class="marks">
          {#if unit?.covered}<BrickWall aria-label="In cover" />{/if}
          {#if figure.yellow}<TokenIcon token="yellow" />{/if}
          {#if figure.red}<TokenIcon token="red" />{/if}
        </span>
      {/if}
    </span>
    <span class="row-of">
      <SideTile {side} troop={figure} compact dim={status !== 'on-table'} />
      {#if status !== 'on-table'}
        <span class="muted">{GONE_WORDS[status]}{view.goneOn[id] ? ` on turn ${view.goneOn[id]}` : ''}</span>
      {:else if unit}
        {#each UNIT_TYPES as type (type)}
          <span class="grow dice">
            <span class="small muted" title="Against {TYPE_NAMES[type]}">vs {type}</span>
            <b class={{ 'refuse-text': figure.crippled }}>
              {formatDicePair(weaponOf(numbersOf(view.battle), unit.profile, type, figure.crippled).dice)}
            </b>
          </span>
        {/each}
      {/if}
    </span>
    {#if status === 'on-table'}
      <span class="row-of">
        <span class="grow">
          <DamageTrack permanent={figure.permanent} temporary={figure.temporary} limits={figure.limits} />
        </span>
        <b class={['total', { 'refuse-text': figure.crippled }]}>{damageOf(figure) || '–'}</b>
      </span>
    {/if}
  </button>
  {#if status === 'on-table' && unit}
    {const { type, range } = $derived(unit.profile)}
    <div class="row-of foot">
      {#if offersMove}
        <button class={['button grow', { offer: picked }]} aria-label="{name} moved" onclick={move(false)}>
          <Footprints />Moved<span class="allowance">{allowance}</span>{#if picked}<kbd>M</kbd>{/if}
        </button>
        {#if view.battle.rules.sides[side].exits.length > 0}
          <button
            class="button square"
            aria-label="{name} left the table"
            title="Left the table (L)"
            onclick={move(true)}
          >
            <LogOut />
          </button>
        {/if}
      {:else}
        <span class="grow small muted one-line">
          {capitalise(TYPE_NAMES[type])} · {allowance}{range === null ? '' : ` · range ${shownLength(range)}`}
        </span>
        {#if tag}<b class="{tag.tone}-text">{tag.text}</b>{/if}
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    --track-height: 1.1em;
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0.55em 0.65em;
  }
  .unit {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.2em;
    text-align: left;
  }
  .unit > * {
    width: 100%;
  }
  /* The whole card picks the unit, but for its own buttons. */
  .unit::after {
    position: absolute;
    content: '';
    inset: 0;
  }
  .foot {
    height: var(--control);
    flex: none;
    gap: var(--space-1);
    margin-top: 0.2em;
  }
  .foot button {
    position: relative;
  }
  .name {
    font: 1.25em / 1.25 var(--font-display);
  }
  .marks {
    --token-size: 1.5em;
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .dice {
    display: grid;
    flex-basis: auto;
    font-size: 0.93em;
    line-height: 1.15;
  }
  .total {
    min-width: 1.2em;
    font-size: 1.1em;
    text-align: right;
  }
  .allowance {
    font-weight: 400;
  }
  .destroyed,
  .exited {
    background: var(--panel);
  }
  .destroyed .name {
    color: var(--text-2);
    text-decoration: line-through;
  }
  .offered {
    box-shadow: inset 0 0 0 1px var(--go);
  }
  [data-highlight='plain'] {
    box-shadow: inset 0 0 0 2px var(--text);
  }
  [data-highlight='go'] {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 2px var(--go);
  }
  [data-highlight='go'][data-pointed='true'] {
    box-shadow: inset 0 0 0 2px var(--text);
  }
</style>
