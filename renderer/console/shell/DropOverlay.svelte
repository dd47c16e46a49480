<script lang="ts">
  import PackageOpen from '@lucide/svelte/icons/package-open';

  let { title, detail, ondrop }: { title: string; detail: string; ondrop: (files: File[]) => unknown } = $props();

  /** Each element that the drag crosses is entered before the last is left, so only a count tells when it has gone. */
  let entered = $state(0);

  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent): void {
    entered = 0;
    if (!hasFiles(event)) return;
    event.preventDefault();
    ondrop([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && entered++}
  ondragleave={() => (entered = Math.max(0, entered - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if entered > 0}
  <div class="veil">
    <div class="stack target">
      <span class="icon"><PackageOpen /></span>
      <p class="display">{title}</p>
      <p class="muted">{detail}</p>
    </div>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    z-index: 20;
    padding: var(--space-5);
    background: color-mix(in srgb, var(--bg) 92%, transparent);
    inset: 0;
    pointer-events: none;
  }
  .target {
    height: 100%;
    align-items: center;
    justify-content: center;
    border: 3px dashed var(--go);
    border-radius: var(--radius-tv);
    font-size: var(--size-lead);
  }
  .icon {
    color: var(--go);
    font-size: 4em;
  }
  .display {
    font-size: var(--size-hero);
  }
</style>
