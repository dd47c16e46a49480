<script lang="ts">
  import type { BattlePublicView, Figure } from '#shared/battle/views';
  import { deduplicateEach } from '../../board/deduplicate';
  import { Measured } from '../../ui/measured.svelte';
  import { remPixels } from '../rem';
  import FactsLine from './FactsLine.svelte';
  import FigureChip from './FigureChip.svelte';
  import { forceLayout } from './force-layout';
  import UnitRow from './UnitRow.svelte';

  interface Props {
    figures: Figure[];
    facts: BattlePublicView['facts'];
    involved: string[];
  }

  let { figures: given, facts, involved }: Props = $props();

  /** How many ems a line of facts takes. */
  const FACTS_WIDTH = 13.5;

  const keep = deduplicateEach<Figure>();
  const measured = new Measured();
  const { width, height } = $derived(measured);

  const figures = $derived(keep(given));
  const troops = $derived([...Map.groupBy(figures, ({ id }) => JSON.stringify(facts[id]))]);
  const room = $derived({ width: width / remPixels(), height: height / remPixels() });
  const { style, columns, rowHeight, scale, roomy } = $derived(
    forceLayout(
      troops.map(([, units]) => units.length),
      room,
    ),
  );
  const inRows = $derived(style === 'full' || style === 'brief');
  const lineWidth = $derived((room.width / (inRows ? columns : 1) - 0.6) / scale);
</script>

{#snippet chips(units: Figure[])}
  <ul>
    {#each units as figure (figure.id)}
      <li><FigureChip {figure} highlight={involved.includes(figure.id)} {roomy} /></li>
    {/each}
  </ul>
{/snippet}

<div
  class="list"
  style:font-size="{scale}rem"
  style:--columns={columns}
  style:--row-height="{rowHeight}em"
  style:--facts-size="{Math.min(0.875, lineWidth / FACTS_WIDTH)}em"
  {@attach measured.watch}
>
  {#if height > 0 && figures.length > 0}
    {#if style !== 'chips'}
      <div class={{ columns: inRows }} aria-hidden="true">
        {#each { length: inRows ? columns : 1 }, index (index)}<div class="line"><FactsLine /></div>{/each}
      </div>
    {/if}
    {#if inRows}
      <ul class="columns">
        {#each figures as figure (figure.id)}
          <li>
            {#key lineWidth}<UnitRow
                {figure}
                facts={facts[figure.id]}
                highlight={involved.includes(figure.id)}
                track={style === 'full'}
              />{/key}
          </li>
        {/each}
      </ul>
    {:else if style === 'troops'}
      {#each troops as [key, units] (key)}
        <div class="line troop"><FactsLine facts={facts[units[0]?.id ?? '']} /></div>
        {@render chips(units)}
      {/each}
    {:else}
      {@render chips(figures)}
    {/if}
  {/if}
</div>

<style>
  .list {
    margin: 0 -0.3rem;
    contain: size;
  }
  ul,
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .columns {
    column-gap: 0.15em;
  }
  li {
    height: var(--row-height);
  }
  .line {
    display: grid;
    height: 1.05em;
    align-content: center;
    padding: 0 0.3em;
  }
  .troop {
    border-radius: 0.25em;
    background: #ffffff14;
  }
</style>
