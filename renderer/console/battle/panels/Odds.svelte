<script lang="ts">
  import type { AttackOdds } from '#shared/battle/views';
  import { percent } from '#shared/words';

  /** `cripplesAt` is the damage that would now cripple the target. */
  let { odds, cripplesAt, chart }: { odds: AttackOdds; cripplesAt: number; chart: boolean } = $props();

  /** With more bars than this there is no room for a figure on each. */
  const MOST_LABELLED = 12;
  const tallest = $derived(Math.max(...odds.damage.map(({ chance }) => chance)));
  const every = $derived(Math.ceil(odds.damage.length / MOST_LABELLED));
</script>

<section class={['card stack', { chart }]} data-testid="odds">
  <dl>
    <div>
      <dd>{odds.average.toFixed(1)}</dd>
      <dt>average</dt>
    </div>
    <div>
      <dd>{percent(odds.doubles)}</dd>
      <dt>doubles</dt>
    </div>
    <div>
      <dd>{percent(odds.crippled)}</dd>
      <dt>crippled</dt>
    </div>
    <div title="Crippled and destroyed both count a doubles effect on the target">
      <dd>{percent(odds.destroyed)}</dd>
      <dt>destroyed at recovery</dt>
    </div>
  </dl>
  {#if chart}
    <ol aria-label="The chance of each amount of damage">
      {#each odds.damage as { amount, chance }, index (amount)}
        {const first = $derived(amount === cripplesAt && index > 0)}
        <li
          class={{ cripples: amount >= cripplesAt, first }}
          title="{amount} damage: {percent(chance)}"
          aria-label="{amount} damage: {percent(chance)}"
        >
          {#if first}<span class={['line', { late: index > odds.damage.length * 0.7 }]}>Cripples</span>{/if}
          <span class="muted">{index % every === 0 ? percent(chance) : ''}</span>
          <span class="bar" style:--share={chance / tallest}></span>
          <b>{every < 3 || index % every === 0 ? amount : '\u00a0'}</b>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    padding-block: 0.55em;
  }
  section.chart {
    min-height: 9.5em;
    max-height: 20em;
    flex: 1 1 0;
  }
  dl {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
  }
  dd {
    font: 1.85em / 1.1 var(--font-display);
  }
  dt {
    color: var(--text-2);
    font-size: var(--size-caption);
  }
  ol {
    display: flex;
    min-height: 0;
    flex: 1;
    gap: 3px;
    font-size: var(--size-caption);
  }
  li {
    position: relative;
    display: flex;
    min-width: 0;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    white-space: nowrap;
  }
  .bar {
    width: 100%;
    height: calc(var(--share) * (100% - 3.8em));
    min-height: 2px;
    flex: none;
    border-radius: 4px 4px 0 0;
    background: var(--edge);
  }
  .cripples .bar {
    background: var(--go);
  }
  .line {
    position: absolute;
    top: 0;
    bottom: 1.3em;
    left: -2px;
    padding: 0 0.3em;
    border-left: 1px dashed;
  }
  .late {
    right: calc(100% + 1px);
    left: auto;
    border-right: 1px dashed;
    border-left: 0;
  }
</style>
