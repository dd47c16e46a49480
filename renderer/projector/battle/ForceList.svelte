<script lang="ts">
  import type { UnitFacts } from '#shared/battle/prompts';
  import type { BattlePublicView, Figure } from '#shared/battle/views';
  import { deduplicate, deduplicateEach } from '../../board/deduplicate';
  import { Measured } from '../../ui/measured.svelte';
  import { remPixels } from '../rem';
  import { showing } from '../showing.svelte';
  import FigureChip from './FigureChip.svelte';
  import { forceLayout, NAME_SIZES, type ForceLayout } from './force-layout';
  import GroupRow from './GroupRow.svelte';
  import { byTroop, byType, type Group } from './groups';
  import UnitRow from './UnitRow.svelte';

  interface Props {
    figures: Figure[];
    facts: BattlePublicView['facts'];
    involved: string[];
  }

  let { figures, facts, involved }: Props = $props();

  const keep = {
    units: deduplicateEach<{ figure: Figure; facts: UnitFacts | undefined }>(),
    groups: deduplicateEach<Group>(),
    layout: deduplicate<ForceLayout>(),
  };
  const measured = new Measured();

  const room = $derived({ width: measured.width / remPixels(), height: measured.height / remPixels() });
  const troops = $derived(byTroop(figures, facts));
  const layout = $derived(
    keep.layout(
      forceLayout(
        troops.map(({ name, units }) => ({ name, count: units.length })),
        room,
        // With large text, a long name wraps and does not shrink.
        showing.look.textSize === 'large' ? NAME_SIZES.usual : NAME_SIZES.least,
      ),
    ),
  );
  const { by, style, columns, indent } = $derived(layout);
  const units = $derived(keep.units(figures.map((figure) => ({ figure, facts: facts[figure.id] }))));
  const groups = $derived(keep.groups(by === 'type' ? byType(figures, facts) : troops));
</script>

<div class={['list', style, by]} style:--columns={columns} style:--indent="{indent}rem" {@attach measured.watch}>
  {#if room.height > 0 && figures.length > 0}
    <ul class="rows">
      {#if by === 'unit'}
        {#each units as unit (unit.figure.id)}
          <li><UnitRow {...unit} {layout} highlight={involved.includes(unit.figure.id)} /></li>
        {/each}
      {:else}
        {#each groups as group, index (index)}
          <li>
            <GroupRow {group} {layout} highlight={group.units.some(({ id }) => involved.includes(id))} />
            {#if by === 'listed'}
              <div class="chips">
                {#each group.units as figure (figure.id)}
                  <FigureChip {figure} highlight={involved.includes(figure.id)} />
                {/each}
              </div>
            {/if}
          </li>
        {/each}
      {/if}
    </ul>
  {/if}
</div>

<style>
  .list {
    display: flex;
    flex-direction: column;
    margin: 0 -0.3rem;
    contain: strict;
  }
  .rows {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    column-gap: 0.15rem;
  }
  /* Rows share what height there is, so a panel that comes and goes changes nothing in them. */
  .rows {
    min-height: 0;
    flex: 1;
    grid-auto-rows: minmax(min-content, var(--tallest, 1.6rem));
  }
  .full {
    --tallest: 3.4rem;
  }
  .brief {
    --tallest: 2.6rem;
  }
  .full li {
    padding-bottom: 0.16rem;
  }
  .listed .rows {
    align-content: start;
    grid-auto-rows: min-content;
  }
  li {
    display: flex;
    flex-direction: column;
    padding-bottom: 0.08rem;
  }
  .chips {
    display: grid;
    grid-auto-rows: 1.3rem;
    grid-template-columns: repeat(auto-fill, minmax(3.45rem, 1fr));
  }
</style>
