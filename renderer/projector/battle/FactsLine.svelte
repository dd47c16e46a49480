<script lang="ts">
  import type { UnitFacts } from '#shared/battle/prompts';
  import { UNIT_TYPES } from '#shared/battle/terms';
  import { shownLength } from '#shared/shown-lengths';
  import DicePair from './DicePair.svelte';

  let { facts }: { facts: UnitFacts } = $props();
</script>

<p class="facts">
  <span class="move">{shownLength(facts.move, 2)}</span>
  {#each UNIT_TYPES as type (type)}
    <span class="dice">
      <DicePair dice={facts.dice[type]} />
    </span>
  {/each}
</p>

<style>
  p {
    display: flex;
    max-width: 9.5rem;
    height: 0.86rem;
    align-items: center;
    --pair-plate: none;
    --pair-weight: 400;
    color: var(--text-2);
    font-size: 0.875rem;
    line-height: 0.86rem;
    white-space: nowrap;
  }
  .move {
    flex: 1;
    word-spacing: -0.1em;
  }
  /* They close up for a long move, such as a crippled unit's 12.5 cm. */
  .dice {
    display: flex;
    margin-left: 0.18rem;
    flex: 0 1 1.56rem;
    align-items: center;
    justify-content: center;
  }
</style>
