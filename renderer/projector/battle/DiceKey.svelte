<script lang="ts">
  import DicePair from './DicePair.svelte';

  const WAYS = [
    ['2d6A', 'two d6, added'],
    ['2d8H', 'two d8, the higher'],
    ['2d4L', 'two d4, the lower'],
  ] as const;
</script>

<ul aria-label="Attack dice">
  {#each WAYS as [dice, words] (dice)}<li><DicePair {dice} />{words}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.1rem;
    padding: 0 0.6rem;
    color: var(--text-2);
    font-size: 0.875rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
</style>
