<script lang="ts">
  import type { Profile } from '#shared/battle/model';
  import { TYPE_NAMES } from '#shared/battle/terms';
  import type { Matchup } from '#shared/lab/views';
  import { grouped } from '#shared/words';

  let { attackers, targets, rows }: { attackers: Profile[]; targets: Profile[]; rows: Matchup[][] } = $props();

  const fastest = $derived(Math.min(...rows.flat().map(({ turns }) => turns ?? Infinity)));
  const written = (turns: number) => (turns < 99.95 ? turns.toFixed(1) : grouped(Math.round(turns)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a table that scrolls must be reachable by keyboard) -->
<div class="grow" tabindex="0" role="group" aria-label="Every pair">
  <table>
    <thead>
      <tr>
        <th class="small muted" scope="col">Attacker<br />Brighter is quicker</th>
        {#each targets as { name, type, recovery }, column (column)}
          <th scope="col"><bdi title={name}>{name}</bdi><span class="muted">{TYPE_NAMES[type]}, d{recovery}</span></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each attackers as { name }, row (row)}
        <tr>
          <th scope="row"><bdi title={name}>{name}</bdi></th>
          {#each rows[row] ?? [] as { dice, damage, turns }, column (column)}
            <td style:--speed={turns === null ? 0 : fastest / turns} title={dice}>
              <b>{turns === null ? 'Never' : `${written(turns)} turns`}</b>
              <span>{damage.toFixed(1)} damage</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    min-height: 0;
    overflow: auto;
  }
  table {
    width: 100%;
    border-spacing: 2px;
  }
  th {
    position: sticky;
    max-width: 11em;
    padding: 0.2em 0.4em;
    background: var(--panel);
    font-weight: 600;
  }
  thead th {
    top: 0;
    font-size: var(--size-caption);
    vertical-align: bottom;
  }
  th:first-child {
    left: 0;
    text-align: left;
  }
  thead th:first-child {
    z-index: 1;
  }
  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  tbody bdi {
    white-space: nowrap;
  }
  td {
    padding: 0.2em 0.4em;
    border-radius: 4px;
    background: color-mix(in srgb, #17705f calc(100% * var(--speed)), var(--bg));
    text-align: center;
    white-space: nowrap;
  }
  span {
    display: block;
    font-size: var(--size-caption);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
