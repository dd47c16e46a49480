<script lang="ts">
  import { under } from '../shell/anchor';
  import { actionOf } from '../shell/keyboard';
  import { inTurn } from '../shell/keys.svelte';
  import { COLUMNS, DOUBLES } from './columns';
  import type { RosterGrid } from './roster-grid.svelte';
  import TroopRow from './TroopRow.svelte';

  let { grid }: { grid: RosterGrid } = $props();

  /** Sideways arrows leave a cell unless the caret has somewhere to go in it. */
  function leaves(cell: HTMLElement, by: number): boolean {
    if (!(cell instanceof HTMLInputElement)) return true;
    const { selectionStart: start, selectionEnd: end, value } = cell;
    return (start === 0 && end === value.length) || (start === end && end === (by < 0 ? 0 : value.length));
  }

  function actionFor(event: KeyboardEvent, cell: HTMLElement): (() => unknown) | false | undefined {
    const { row, column, roster } = grid;
    const field = cell instanceof HTMLInputElement && cell;
    const go = (down: number, across: number) => () => grid.focus(row + down, column + across);
    const once = (act: () => unknown) => () => event.repeat || inTurn(act);
    const actions: Partial<Record<string, (() => unknown) | false>> = {
      arrowup: go(-1, 0),
      arrowdown: go(1, 0),
      arrowleft: leaves(cell, -1) && go(0, -1),
      arrowright: leaves(cell, 1) && go(0, 1),
      enter: field && go(1, 0),
      'shift+enter': field && go(-1, 0),
      f2: field && (() => field.setSelectionRange(field.value.length, field.value.length)),
      'ctrl+enter': once(() => grid.add()),
      'ctrl+d': once(() => grid.duplicate()),
      'ctrl+delete': once(() => grid.remove()),
      'ctrl+arrowup': () => inTurn(() => grid.moveTo(grid.row - 1)),
      'ctrl+arrowdown': () => inTurn(() => grid.moveTo(grid.row + 1)),
      'alt+arrowdown':
        COLUMNS[column - 1] === DOUBLES &&
        !roster.isStarter &&
        (() => (grid.picking = { what: 'doubles', at: under({ currentTarget: cell }) })),
      'ctrl+z': once(() => roster.undo()),
      'ctrl+shift+z': once(() => roster.redo()),
      'ctrl+y': once(() => roster.redo()),
    };
    return actionOf(event, actions);
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = !event.isComposing && event.target instanceof HTMLElement && actionFor(event, event.target);
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<div class="window" {@attach (element) => void (grid.element = element)}>
  <table role="grid" aria-label="Troops" aria-readonly={grid.roster.isStarter} {onkeydown}>
    <thead>
      <tr class="small muted">
        <th class="number" aria-label="Row">#</th>
        <th class="figure">Look</th>
        {#each COLUMNS as { label, width } (label)}
          <th style:width={width && `calc(${width} * var(--size-body))`}>{label}</th>
        {/each}
        <th class="event">Event</th>
      </tr>
    </thead>
    <tbody>
      {#each grid.troops as troop, row (row)}<TroopRow {grid} {troop} {row} />{/each}
    </tbody>
  </table>
</div>

<style>
  .window {
    min-height: 0;
    flex: 1;
    overflow: auto;
    scroll-padding-top: 2.5em;
  }
  table {
    width: 100%;
    min-width: 78em;
    border-spacing: 0;
    table-layout: fixed;
  }
  th {
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 0.4em 0 0.4em 0.5em;
    border-bottom: 1px solid var(--edge);
    background: var(--bg);
    font-weight: 800;
    text-align: left;
  }
  .number {
    width: 2.3em;
    padding-left: 0;
    text-align: center;
  }
  .figure {
    width: 3.3em;
  }
  .event {
    width: 10em;
  }
</style>
