<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The title gives the finding, and the caption says what is drawn. */
  let { name, title, caption, children }: { name: string; title: string; caption: string; children: Snippet } =
    $props();
</script>

<section class="card stack" aria-label={name}>
  <header>
    <h2>{title}</h2>
    <p class="small muted">{caption}</p>
  </header>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    min-height: 0;
    padding: var(--space-3) var(--space-4);
  }
  h2 {
    font-size: var(--size-lead);
    font-weight: 800;
  }
</style>
