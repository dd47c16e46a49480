<script lang="ts">
  import { SIDE_NAMES, SIDES } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { GONE_WORDS } from '../../ui/figure-words';
  import FigureRow from '../../ui/FigureRow.svelte';
  import ProgressBadge from '../../ui/ProgressBadge.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import { declaredAttack, type BattleGame } from './battle-game';
  import type { Toolbox } from './tools/toolbox.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const { scene, progress, battle, goneOn, attack: plan } = $derived(game.shown.view);
  const attack = $derived(declaredAttack(game));
  const moving = $derived(tools.move.lifted);

  const WHY_NOT: Partial<Record<string, string>> = { 'no-sight': 'No sight', 'out-of-range': 'Too far' };

  function lookOf({ id, crippled, peril }: Figure) {
    const go = (text: string) => ({ tag: { text, tone: 'go' }, highlight: 'go' }) as const;
    if (id === moving) return go('Moving');
    if (id === attack?.primary) return go('Primary');
    if (attack?.support.includes(id)) return go('Support');
    if (id === attack?.target) return { tag: { text: 'Target', tone: 'plain' }, highlight: 'plain' } as const;
    const needs = peril && (peril.needs ? `Needs ${peril.needs}+` : 'Doomed');
    const text = WHY_NOT[plan?.joiners[id]?.[0]?.code ?? ''] ?? needs ?? (crippled ? 'Crippled' : null);
    const picked = id === tools.select.selected || (!moving && id === tools.select.hovered);
    return {
      tag: text ? ({ text, tone: 'refuse' } as const) : undefined,
      highlight: picked ? ('plain' as const) : null,
    };
  }

  function edit(event: MouseEvent, unit: string): void {
    event.preventDefault();
    tools.open({ unit, anchor: { x: event.clientX, y: event.clientY } });
  }
</script>

<aside aria-label="Forces">
  {#each SIDES as side (side)}
    <section data-testid="force-{side}">
      <header class="row-of {side}-text">
        <h2 class="display">{SIDE_NAMES[side]}</h2>
        <span class="grow muted">
          <InlineText
            label="{SIDE_NAMES[side]}’s player"
            placeholder="Player"
            value={battle.players[side]}
            onchange={(name) => game.submit({ do: 'name-player', side, name })}
          />
        </span>
        <span class="progress" title={progress[side].detail}>
          <ProgressBadge progress={progress[side]} />
          <span class="small muted">{progress[side].possible ? 'to win' : 'can’t win'}</span>
        </span>
      </header>
      <ul class="scrolls">
        {#each scene.figures.filter((figure) => figure.side === side) as figure (figure.id)}
          {const gone = $derived(figure.status === 'on-table' ? '' : GONE_WORDS[figure.status])}
          <li>
            <button
              onclick={() => tools.select.click(figure.id)}
              oncontextmenu={(event) => edit(event, figure.id)}
              onpointerenter={() => (tools.select.hovered = figure.id)}
              onpointerleave={() => (tools.select.hovered = null)}
            >
              {#if gone}
                <FigureRow {figure} goneText={goneOn[figure.id] ? `${gone} on turn ${goneOn[figure.id]}` : gone} />
              {:else}
                <FigureRow {figure} {...lookOf(figure)} />
              {/if}
            </button>
          </li>
        {:else}
          <li class="muted empty">No units yet. Add them from the list on the right.</li>
        {/each}
      </ul>
    </section>
  {/each}
  <footer class="small muted">
    <span><i class="permanent">✕</i>Permanent</span>
    <span><i class="temporary">/</i>Temporary</span>
    <span>10 cripples</span>
  </footer>
</aside>

<style>
  aside {
    --row-height: clamp(2.75em, (100vh - var(--bar) - 8.6em) / 12, 4.2em);
    display: flex;
    flex-direction: column;
    contain: strict;
    padding: 0 var(--space-2);
    background: var(--panel);
  }
  section {
    display: flex;
    min-height: 0;
    flex: 1 1 auto;
    flex-direction: column;
  }
  header {
    height: 2.9em;
    flex: none;
    gap: var(--space-1);
    margin-bottom: 0.2em;
    padding: 0.3em 0.4em 0;
    border-bottom: 2px solid;
  }
  .progress {
    display: flex;
    flex: none;
    align-items: last baseline;
    gap: 0.3em;
    color: var(--text);
  }
  li:has(button) {
    height: var(--row-height);
    content-visibility: auto;
  }
  li button {
    display: block;
    width: 100%;
  }
  .empty {
    padding: var(--space-3) var(--space-2);
  }
  footer {
    display: flex;
    height: 2.4em;
    flex: none;
    align-items: center;
    justify-content: space-between;
    white-space: nowrap;
  }
  i {
    display: inline-block;
    width: 1em;
    margin-right: 0.3em;
    border: 1px solid;
    border-radius: 2px;
    font: 800 0.9em / 1.1 var(--font-text);
    text-align: center;
  }
  .permanent {
    border-color: var(--damage-permanent);
    background: var(--damage-permanent);
    color: var(--ink);
  }
  .temporary {
    color: var(--damage-temporary);
  }
</style>
