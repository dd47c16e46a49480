<script lang="ts">
  import type { Snippet } from 'svelte';
  import icon from '../ui/art/app-icon.svg';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<main class="scrolls">
  <header class="stack" aria-live="polite">
    <img src={icon} alt="" />
    <h1>{title}</h1>
    <p class="muted">{text}</p>
  </header>
  {#if children}<div class="stack rest">{@render children()}</div>{/if}
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    align-items: center;
    gap: var(--space-5) var(--space-6);
    padding: var(--space-4);
    background: radial-gradient(120% 60% at 50% 0, #2c1a6e, var(--bg));
  }
  header,
  .rest {
    width: min(100%, 24em);
  }
  header {
    align-items: center;
    text-align: center;
  }
  .rest {
    gap: var(--space-4);
  }
  img {
    width: 88px;
    height: 88px;
  }
  h1 {
    font: var(--size-hero) / 1.1 var(--font-display);
  }
  @media (orientation: landscape) and (max-height: 480px) {
    header,
    .rest {
      width: min(45%, 24em);
    }
  }
</style>
