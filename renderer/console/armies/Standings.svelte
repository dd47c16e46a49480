<script lang="ts">
  import type { ArmiesView, SideStanding } from '#shared/armies/views';
  import { SIDES } from '#shared/battle/terms';
  import { factions } from '../../ui/factions.svelte';
  import SideBadge from '../../ui/SideBadge.svelte';

  let { standings }: { standings: ArmiesView['standings'] } = $props();

  const ROWS: [keyof SideStanding, string][] = [
    ['played', 'Played'],
    ['won', 'Won'],
    ['drawn', 'Drawn'],
    ['lost', 'Lost'],
    ['unitsDestroyed', 'Enemy units destroyed'],
    ['unitsLost', 'Units lost'],
  ];
</script>

<section class="stack">
  <h2 class="caption">Standings</h2>
  <div class="card">
    <table data-testid="standings">
      <thead>
        <tr>
          <td></td>
          {#each SIDES as side (side)}
            <th scope="col" class="{side}-text">
              <span aria-hidden="true"><SideBadge {side} /></span>
              {factions[side].tag}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each ROWS as [key, label] (key)}
          <tr class={key}>
            <th scope="row" class="muted">{label}</th>
            {#each SIDES as side (side)}<td>{standings[side][key]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    --badge-size: 1.1em;
  }
  thead th {
    width: 4.4em;
    vertical-align: top;
    padding: 0 var(--space-1) var(--space-1);
  }
  thead span {
    display: flex;
    justify-content: center;
  }
  tbody tr {
    height: 1.85em;
    border-top: 1px solid var(--line);
  }
  tbody th {
    font-weight: 400;
    text-align: left;
  }
  td {
    font-weight: 600;
    text-align: center;
  }
  .won td {
    font: var(--size-title) / 1.4 var(--font-display);
  }
</style>
