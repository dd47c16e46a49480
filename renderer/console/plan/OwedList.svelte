<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MOST_IN_A_PLACE } from '#shared/plan/terms';
  import type { Owed } from '#shared/plan/views';
  import { LONGEST_NAME } from '#shared/names';
  import FlagField from '../editing/FlagField.svelte';
  import { onTyped } from '../shell/half-typed';

  let { owes, onchange }: { owes: Owed[]; onchange: (owes: Owed[]) => void } = $props();
</script>

<h2 class="caption">What the TV says beforehand</h2>
{#each owes as { flag, text }, index (index)}
  <div class="card stack">
    <div class="row-of">
      <p class="grow">Because <b><bdi>{flag}</bdi></b>,</p>
      <button
        class="button quiet square"
        aria-label="Say nothing of “{flag}”"
        onclick={() => onchange(owes.toSpliced(index, 1))}
      >
        <X />
      </button>
    </div>
    <textarea
      class="field"
      rows="2"
      maxlength={LONGEST_NAME}
      dir="auto"
      aria-label="What follows from “{flag}”"
      placeholder="the guns can reach the ridge"
      value={text}
      {@attach onTyped(({ value }) => onchange(owes.with(index, { flag, text: value.trim() })))}></textarea>
  </div>
{:else}
  <p class="small muted">With nothing here, it names the flags that the last outcome set, unless they are secret.</p>
{/each}
{#if owes.length < MOST_IN_A_PLACE}
  <FlagField label="Because of a flag" onchange={(flag) => onchange([...owes, { flag, text: '' }])} />
{/if}

<style>
  .card {
    gap: 0;
    padding-top: 0.3em;
  }
  textarea {
    padding-block: 0.3em;
    resize: none;
  }
</style>
