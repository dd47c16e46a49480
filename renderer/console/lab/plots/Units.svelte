<script lang="ts">
  import type { Figures } from '#shared/lab/figures';
  import { percent } from '#shared/words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Plot from './Plot.svelte';

  let { figures, label }: { figures: Figures; label: string } = $props();

  const units = $derived(
    figures.units.map((unit) => ({
      ...unit,
      average: unit.dealt / unit.fielded,
      survives: 1 - unit.destroyed / unit.fielded,
    })),
  );
  const most = $derived(Math.max(1, ...units.map(({ average }) => average)));
</script>

<Plot name="Units" title="Who does the work" caption="{label}: the average for one battle">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
  <div class="scrolls" tabindex="0" role="group" aria-label="Each unit’s figures">
    <table>
      <thead class="caption">
        <tr><th scope="col"><span>Unit</span></th><th scope="col">Damage dealt</th><th scope="col">Survives</th></tr>
      </thead>
      <tbody>
        {#each units as { id, side, number, name, average, survives, fielded } (`${id} ${name}`)}
          <tr>
            <th scope="row">
              <span class="row-of">
                <SideBadge {side} number={number || undefined} /><bdi class="one-line" title={name}>{name}</bdi>
                {#if number === 0}<span class="small secret-text">hidden</span>{/if}
                {#if fielded < figures.games}<span class="small muted">in {percent(fielded / figures.games)}</span>{/if}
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
