<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    background: string;
    /** Fills the screen, as on first launch. */
    large: boolean;
    backdrop?: Snippet;
    text: Snippet;
    actions: Snippet;
    /** The picture. */
    children: Snippet;
  }

  let { title, background, large, backdrop, text, actions, children }: Props = $props();
</script>

<section class={{ large }} style:background>
  {@render backdrop?.()}
  <div class="words stack">
    <h2>{title}</h2>
    <p>{@render text()}</p>
    <div class="actions row-of">{@render actions()}</div>
  </div>
  <div class="art" aria-hidden="true">{@render children()}</div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 0.85em 1.1em 0;
    border-radius: var(--radius-card);
    container-type: inline-size;
    overflow: hidden;
  }
  .words,
  .art {
    position: relative;
  }
  .words {
    justify-content: space-between;
    gap: 6px;
    padding-bottom: 0.85em;
  }
  .actions {
    width: max-content;
    max-width: calc(100cqw - 2.2em);
    flex-wrap: wrap;
  }
  .actions :global(.button:not(.paper)) {
    background: #0005;
  }
  h2 {
    font: 1.7em / 1.1 var(--font-display);
  }
  .art {
    display: flex;
    width: 12em;
    min-width: 0;
    flex: 0 0.3 auto;
    align-items: end;
    justify-content: center;
    margin-bottom: var(--art-margin, 0.8em);
  }
  .large {
    --control: var(--control-main);
    flex-direction: column;
    padding: 1.8em 1.8em 0;
    font-size: 1.2em;
  }
  .large h2 {
    font-size: 2.8em;
  }
  .large .words {
    gap: var(--space-4);
    padding-bottom: 1.1em;
  }
  .large .art {
    width: min(100%, 50vh);
    align-self: center;
  }
</style>
