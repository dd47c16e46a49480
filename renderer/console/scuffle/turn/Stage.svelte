<script lang="ts">
  import type { Snippet } from 'svelte';

  let { number, title, aside, children }: { number: number; title: string; aside?: Snippet; children: Snippet } =
    $props();
</script>

<!-- One of the numbered stages of a hero's turn. -->
<section class="stack">
  <header class="row-of">
    <b>{number}</b>
    <h3 class="caption">{title}</h3>
    <span class="row-of grow muted aside">{@render aside?.()}</span>
  </header>
  {@render children()}
</section>

<style>
  section {
    gap: 5px;
  }
  b {
    display: grid;
    width: 1.5em;
    height: 1.5em;
    flex: none;
    place-items: center;
    border-radius: 50%;
    background: var(--raised);
  }
  h3 {
    white-space: nowrap;
  }
  .aside {
    justify-content: end;
    text-align: right;
  }
  @media (max-width: 1100px) {
    .aside {
      font-size: var(--size-caption);
    }
  }
</style>
