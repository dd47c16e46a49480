<script lang="ts">
  import { numbersOf } from '#shared/battle/rule-numbers';
  import { SIDES, type Side } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { deduplicateEach } from '../../board/deduplicate';
  import { GONE_WORDS } from '../../ui/figure-words';
  import FigureRow from '../../ui/FigureRow.svelte';
  import type { BattleGame } from './battle-game';
  import ForceHeading from './ForceHeading.svelte';
  import type { Toolbox } from './tools/toolbox.svelte';
  import { statusOf } from './unit-status';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const { scene, goneOn } = $derived(game.shown.view);
  const keep = deduplicateEach<Figure>();
  const everyone = $derived(keep(scene.figures));

  /** Rows are left unpainted a batch at a time, since watching for each of them slows every frame of a drag. */
  const BATCH = 8;

  function batchesOf(side: Side): Figure[][] {
    const figures = everyone.filter((figure) => figure.side === side);
    return Array.from({ length: Math.ceil(figures.length / BATCH) }, (_, index) =>
      figures.slice(index * BATCH, (index + 1) * BATCH),
    );
  }

  function edit(event: MouseEvent, unit: string): void {
    event.preventDefault();
    tools.open({ unit, anchor: { x: event.clientX, y: event.clientY } });
  }
</script>

<aside aria-label="Forces">
  {#each SIDES as side (side)}
    {const batches = $derived(batchesOf(side))}
    <section data-testid="force-{side}" style:--rows={Math.max(2, batches.flat().length)}>
      <ForceHeading {game} {side} />
      <div class="scrolls">
        {#each batches as batch, index (index)}
          <ul style:--rows={batch.length}>
            {#each batch as figure (figure.id)}
              {const gone = $derived(figure.status === 'on-table' ? '' : GONE_WORDS[figure.status])}
              <li class={{ secret: figure.hidden }}>
                <button
                  onclick={() => tools.select.click(figure.id)}
                  oncontextmenu={(event) => edit(event, figure.id)}
                  onpointerenter={() => (tools.select.hovered = figure.id)}
                  onpointerleave={() => (tools.select.hovered = null)}
                >
                  {#if gone}
                    <FigureRow {figure} goneText={goneOn[figure.id] ? `${gone} on turn ${goneOn[figure.id]}` : gone} />
                  {:else}
                    {const { tag, highlight } = $derived(statusOf(game, tools, figure))}
                    <FigureRow {figure} {tag} {highlight} />
                  {/if}
                </button>
              </li>
            {/each}
          </ul>
        {:else}
          <p class="muted empty">
            {game.shown.view.battle.phase === 'set-up' && (scene.fog?.of ?? side) === side
              ? 'No units yet. Add them from the list on the right.'
              : 'None in sight.'}
          </p>
        {/each}
      </div>
    </section>
  {/each}
  <footer class="small muted">
    <span><i class="permanent">✕</i>Permanent</span>
    <span><i class="temporary">/</i>Temporary</span>
    <span>{numbersOf(game.shown.view.battle).crippledAt} cripples</span>
  </footer>
</aside>

<style>
  aside {
    --row-height: clamp(2.75em, (100cqh - 8.6em) / 12, 4.2em);
    display: flex;
    flex-direction: column;
    container-type: size;
    contain: strict;
    padding: 0 var(--space-2);
    background: var(--panel);
  }
  section {
    display: flex;
    min-height: 0;
    /* With `auto`, a change to one row has them all laid out twice: to be measured, and then beside a scroll bar. */
    flex: 1 1 calc(3.1em + var(--rows) * var(--row-height));
    flex-direction: column;
  }
  .scrolls {
    flex: 1 1 0;
  }
  ul {
    height: calc(var(--rows) * var(--row-height));
    content-visibility: auto;
  }
  li button {
    display: block;
    width: 100%;
  }
  .secret {
    border: 0;
    border-radius: 0.55em;
    outline: 1px dashed var(--secret);
    outline-offset: -2px;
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
