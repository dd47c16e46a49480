<!-- A drawing in strips, each with something to look at and a caption. -->
<script lang="ts" generics="Row extends { title: string; text: string }">
  import type { Snippet } from 'svelte';

  let { rows, art }: { rows: readonly Row[]; art: Snippet<[Row]> } = $props();
</script>

<ul>
  {#each rows as row (row.title)}
    <li>
      <div class="art">{@render art(row)}</div>
      <p><b>{row.title}</b>{row.text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    height: 100%;
    gap: 0.4em;
    grid-auto-rows: minmax(0, 1fr);
  }
  li {
    display: grid;
    align-items: center;
    gap: 0.8em;
    padding: 0 0.8em;
    border-radius: 0.7em;
    background: var(--card);
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }
  .art {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    font-size: 1.6em;
  }
  b {
    display: block;
    font: 1.4em / 1.2 var(--font-display);
  }
</style>
