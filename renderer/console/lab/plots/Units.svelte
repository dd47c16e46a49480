<script lang="ts">
  import type { Figures } from '#shared/lab/figures';
  import { troopTotals } from '#shared/lab/troops';
  import { percent } from '#shared/words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Plot from './Plot.svelte';

  let { figures, label }: { figures: Figures; label: string } = $props();

  let wantsUnits = $state(false);
  const troops = $derived(troopTotals(figures.units));
  /** With one unit to each troop, the units are their own totals. */
  const canTotal = $derived(troops.length < figures.units.length);
  const byTroop = $derived(canTotal && !wantsUnits);

  const troopRows = $derived(
    troops.map(({ side, troop, fielded, dealt, destroyed }) => ({
      key: `${side} ${troop}`,
      side,
      number: undefined,
      name: troop,
      aside:
        fielded === figures.games
          ? ''
          : `×${+(fielded / figures.games).toFixed(1)} · ${(dealt / fielded).toFixed(1)} each`,
      average: dealt / figures.games,
      survives: 1 - destroyed / fielded,
    })),
  );
  const unitRows = $derived(
    figures.units.map(({ id, side, number, name, fielded, dealt, destroyed }) => ({
      key: `${id} ${name}`,
      side,
      number,
      name,
      aside: fielded < figures.games ? `in ${percent(fielded / figures.games)}` : '',
      average: dealt / fielded,
      survives: 1 - destroyed / fielded,
    })),
  );
  const rows = $derived(byTroop ? troopRows : unitRows);
  const most = $derived(Math.max(1, ...rows.map(({ average }) => average)));
</script>

<Plot name="Units" title="Who does the work" caption="The average for one battle">
  <div class="choice row-of small">
    <span class="muted one-line" title={label}>{label}</span>
    {#if canTotal}
      <div class="segments" role="group" aria-label="Total by">
        <button class="button" aria-pressed={byTroop} onclick={() => (wantsUnits = false)}>Troops</button>
        <button class="button" aria-pressed={!byTroop} onclick={() => (wantsUnits = true)}>Units</button>
      </div>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
  <div class="scrolls" tabindex="0" role="group" aria-label="Each {byTroop ? 'troop' : 'unit'}’s figures">
    <table>
      <thead class="caption">
        <tr><th scope="col"><span>Unit</span></th><th scope="col">Damage dealt</th><th scope="col">Survives</th></tr>
      </thead>
      <tbody>
        {#each rows as { key, side, number, name, aside, average, survives } (key)}
          <tr>
            <th scope="row">
              <span class="row-of">
                <SideBadge {side} number={number || undefined} /><bdi class="one-line" title={name}>{name}</bdi>
                {#if number === 0}<span class="small secret-text">hidden</span>{/if}
                {#if aside}<span class="small muted">{aside}</span>{/if}
              </span>
            </th>
            <td><span class="row-of"><i class={side} style:--share={average / most}></i>{average.toFixed(1)}</span></td>
            <td><span class="row-of"><i style:--share={survives}></i>{percent(survives)}</span></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Plot>

<style>
  .choice {
    position: absolute;
    top: var(--space-2);
    right: var(--space-4);
    max-width: calc(100% - 16em);
    height: 24px;
  }
  .segments {
    flex: none;
  }
  .segments .button {
    height: 24px;
    min-height: 0;
  }
  .scrolls {
    flex: 1;
    margin-top: -1.75em;
    contain: strict;
  }
  table {
    --badge-size: 1.3em;
    font-size: 0.93em;
    line-height: 1.2;
    width: 100%;
    height: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  thead th {
    height: 1.9em;
    font-weight: inherit;
  }
  thead span {
    opacity: 0;
  }
  th:first-child {
    width: 44%;
  }
  th,
  td {
    padding: 0 var(--space-2) 0 0;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  i {
    width: calc(2px + var(--share) * (100% - 3.4em));
    height: 0.75em;
    border-radius: 2px;
    background: var(--edge);
  }
  .red {
    background: var(--red-text);
  }
  .blue {
    background: var(--blue-fill);
  }
</style>
