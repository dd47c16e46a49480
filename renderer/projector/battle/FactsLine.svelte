<script lang="ts">
  import type { UnitFacts } from '#shared/battle/prompts';
  import { UNIT_TYPES } from '#shared/battle/terms';
  import { shownLength } from '#shared/shown-lengths';

  /** With no facts, it is the headings of the lines under it. */
  let { facts }: { facts?: UnitFacts } = $props();

  const SHORT_NAMES = { I: 'Inf', V: 'Veh', W: 'Wlk' };
  /** A cell with more characters than this is set smaller. */
  const FITTING = [4, 4.4, 4.7, 4.7, 4.7];

  const cells = $derived(
    facts
      ? [
          SHORT_NAMES[facts.type],
          shownLength(facts.move, 2).replace(' ', ''),
          ...UNIT_TYPES.map((type) => facts.dice[type]),
        ]
      : ['', 'Move', ...UNIT_TYPES.map((type) => `vs ${type}`)],
  );
</script>

<p class={{ headings: !facts }}>
  {#each cells as cell, index (index)}
    <span style:font-size="{Math.min(1, (FITTING[index] ?? 0) / Math.max(1, cell.length))}em">{cell}</span>
  {/each}
</p>

<style>
  p {
    display: grid;
    height: 1.05em;
    grid-template-columns: 1.8fr 2.7fr 3fr 3fr 3fr;
    align-items: baseline;
    color: color-mix(in srgb, var(--text) 60%, var(--text-2));
    font-size: var(--facts-size, 0.875em);
    line-height: 1.05;
    text-align: right;
    white-space: nowrap;
  }
  span {
    min-width: 0;
  }
  span:first-child {
    text-align: left;
  }
  .headings {
    color: var(--text-2);
  }
</style>
