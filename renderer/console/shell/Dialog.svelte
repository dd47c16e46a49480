<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { onKey } from './keys.svelte';

  interface Props {
    label: string;
    /** With a title it has a header, and a button that closes it. */
    title?: string;
    subtitle?: string;
    closing?: 'Close' | 'Cancel';
    /** A drawer is a bare one along the right edge. */
    shape?: 'padded' | 'bare' | 'drawer';
    /** CSS lengths. It never outgrows the window. */
    width?: string;
    height?: string;
    /** Whether a click outside closes it: only where that loses no work. */
    light?: boolean;
    /** A selector for what takes the focus, if not the dialog itself. */
    focus?: string;
    /** Shown inside, since the console's own banner would be behind it. */
    failure?: string | null;
    /** Its own keys. No other reaches the screen behind it. */
    keys?: Partial<Record<string, () => unknown>>;
    onclose: () => void;
    actions?: Snippet;
    children: Snippet;
  }

  let {
    label,
    title,
    subtitle,
    closing = 'Close',
    shape = 'padded',
    width = '100vw',
    height = '100vh',
    light = false,
    focus,
    failure,
    keys = {},
    onclose,
    actions,
    children,
  }: Props = $props();

  onKey('overlay', (key) => {
    // The TV can be opened and closed from any dialog.
    if (key === 'f5') return false;
    const action = key === 'escape' ? onclose : keys[key];
    action?.();
    return action ? true : 'blocked';
  });

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    // Left on the first button, the focus would take the Enter or Space meant for the dialog.
    const first = (focus ? dialog.querySelector<HTMLElement>(focus) : null) ?? dialog;
    first.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  /** The Enter that opened it, if it is still held, confirms nothing. */
  function ignoreHeldEnter(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }
</script>

<dialog
  class={shape}
  style:width
  style:height
  aria-label={label}
  tabindex="-1"
  closedby={light ? 'any' : 'closerequest'}
  {onclose}
  onkeydown={ignoreHeldEnter}
  {@attach show}
>
  {#if title !== undefined}
    <header class="row-of">
      <h2 class="display one-line">{title}</h2>
      <p class="grow muted one-line">{subtitle}</p>
      {@render actions?.()}
      <button class="button quiet" onclick={onclose}><X />{closing}<kbd>Esc</kbd></button>
    </header>
  {/if}
  {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
  {@render children()}
</dialog>

<style>
  dialog {
    display: flex;
    max-width: calc(100vw - 2 * var(--space-4));
    max-height: calc(100vh - 2 * var(--space-4));
    flex-direction: column;
    margin: auto;
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    outline: none;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    text-align: left;
  }
  dialog::backdrop {
    background: #0009;
  }
  .padded {
    gap: var(--space-3);
    padding: var(--space-4);
  }
  .drawer {
    max-height: none;
    margin-right: 0;
    border-width: 0 0 0 1px;
    border-radius: 0;
  }
  header {
    flex: none;
    gap: var(--space-4);
  }
</style>
