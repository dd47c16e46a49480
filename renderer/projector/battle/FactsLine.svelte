<script lang="ts">
  import type { UnitFacts } from '#shared/battle/prompts';
  import { UNIT_TYPES } from '#shared/battle/terms';
  import { shownLength } from '#shared/shown-lengths';
  import DicePair from './DicePair.svelte';
  import TypeIcon from './TypeIcon.svelte';

  /** With no facts, it is the headings of the lines under it. */
  let { facts }: { facts?: UnitFacts } = $props();
</script>

<p class="facts">
  <span class={['move', { heading: !facts }]}>{facts ? shownLength(facts.move, 2) : 'Dice vs'}</span>
  {#each UNIT_TYPES as type (type)}
    <span class="dice">
      {#if facts}<DicePair dice={facts.dice[type]} />{:else}<TypeIcon {type} />{/if}
    </span>
  {/each}
</p>

<style>
  p {
    display: flex;
    max-width: 9.5rem;
    height: 1.1rem;
    align-items: center;
    color: var(--text-2);
    font-size: 0.875rem;
    line-height: 1.1rem;
    white-space: nowrap;
  }
  .move {
    flex: 1;
    word-spacing: -0.1em;
  }
  .heading {
    display: flex;
    min-width: 0;
    justify-content: end;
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
