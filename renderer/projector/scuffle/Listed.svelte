<script lang="ts">
  interface Props {
    items: readonly string[];
    /** About how many fit the line. Items beyond them are counted instead. */
    letters: number;
  }

  let { items, letters }: Props = $props();

  const rest = (count: number): string => (count < items.length ? ` · +${items.length - count} more` : '');
  const fits = (count: number): boolean => (items.slice(0, count).join(' · ') + rest(count)).length <= letters;

  const count = $derived(Math.max(1, items.findLastIndex((_, index) => fits(index + 1)) + 1));
</script>

<p>
  <span class="toon-line" dir="auto">{items.slice(0, count).join(' · ')}</span>
  <span class="more">{rest(count)}</span>
</p>

<style>
  p {
    display: flex;
    min-width: 0;
  }
  .more {
    flex: none;
    white-space: pre;
  }
</style>
