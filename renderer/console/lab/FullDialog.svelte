<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { onKey } from '../shell/keys.svelte';

  interface Props {
    title: string;
    subtitle: string;
    /** Its own keys. No other reaches the screen behind it. */
    keys?: Partial<Record<string, () => unknown>>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, subtitle, keys = {}, onclose, children }: Props = $props();

  onKey('overlay', (key) => {
    if (key === 'escape') onclose();
    return key !== 'f5';
  });

  /** Here, since over a dialog the console's layers leave the arrows to the browser. */
  function onkeydown(event: KeyboardEvent): void {
    const act = keys[event.key];
    if (!act || (event.target as Element).matches(event.key === ' ' ? 'button' : 'input, select')) return;
    event.preventDefault();
    if (!event.repeat || event.key !== ' ') act();
  }

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    dialog.focus();
  }
</script>

<svelte:document {onkeydown} />

<dialog class="stack" aria-label={title} tabindex="-1" {onclose} {@attach show}>
  <header class="row-of">
    <h2 class="display">{title}</h2>
    <p class="grow muted one-line">{subtitle}</p>
    <button class="button quiet" onclick={onclose}><X />Close<kbd>Esc</kbd></button>
  </header>
  {@render children()}
</dialog>

<style>
  dialog {
    width: calc(100vw - 2 * var(--space-4));
    max-width: none;
    height: calc(100vh - 2 * var(--space-4));
    max-height: none;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    outline: none;
    background: var(--panel);
    color: var(--text);
  }
  dialog::backdrop {
    background: #000a;
  }
  header {
    gap: var(--space-4);
  }
</style>
