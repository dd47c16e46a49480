<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { privacy } from '../secrets/privacy.svelte';
  import type { Anchor } from './anchor';
  import { onKey } from './keys.svelte';

  interface Props {
    /** Its top left corner, as near as fits in the window. */
    at: Anchor;
    label: string;
    onclose: () => void;
    children: Snippet;
  }

  let { at, label, onclose, children }: Props = $props();

  const MARGIN = 8;
  let width = $state(0);
  let height = $state(0);
  const fit = (wanted: number, size: number, room = 0) => Math.max(MARGIN, Math.min(wanted, room - size - MARGIN));

  onKey('overlay', (key) => {
    if (key === 'escape') onclose();
    return key === 'escape';
  });

  // Nothing is rolled or confirmed behind it.
  onKey('shield', (key) => /^([a-z\d]|space|enter|backspace|arrow\w+)$/.test(key));

  /** The field whose text is not yet taken, and what it held before. */
  let typing: { field: HTMLInputElement; was: string } | null = null;
  const settle = () => (typing = null);

  function noteTyping({ target }: Event): void {
    if (target instanceof HTMLInputElement) typing ??= { field: target, was: target.value };
  }

  /** The first Escape takes back a half-typed line, and only the second closes. */
  function takeBack(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !typing) return;
    event.stopPropagation();
    typing.field.value = typing.was;
    typing.field.dispatchEvent(new Event('input', { bubbles: true }));
    settle();
  }

  /** What was being typed is kept: a field reports its change only on losing the focus. */
  function leave(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onclose();
  }

  // It may be about a secret, so it goes when they do.
  const wasPrivate = privacy.on;
  $effect(() => {
    if (privacy.on !== wasPrivate) untrack(leave);
  });

  function takeFocus(element: HTMLElement): void {
    (element.querySelector<HTMLElement>('[data-autofocus]') ?? element).focus();
  }
</script>

<div class="backdrop" role="presentation" onmousedown={leave} oncontextmenu={(e) => e.preventDefault()}></div>
<div
  class="popover stack scrolls"
  role="dialog"
  aria-label={label}
  tabindex="-1"
  style:left="{fit(at.leftwards ? at.x - width : at.x, width, innerWidth.current)}px"
  style:top="{fit(at.y, height, innerHeight.current)}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  onkeydown={(event) => event.key !== 'Escape' && event.stopPropagation()}
  onkeydowncapture={takeBack}
  onbeforeinput={noteTyping}
  onchange={settle}
  onsubmit={settle}
  onfocusout={settle}
  {@attach takeFocus}
>
  {@render children()}
</div>

<style>
  .backdrop {
    position: fixed;
    z-index: 10;
    inset: 0;
  }
  .popover {
    position: fixed;
    z-index: 11;
    width: 26em;
    max-height: calc(100vh - 16px);
    padding: var(--space-3);
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    outline: none;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font: var(--size-body) / 1.3 var(--font-text);
  }
</style>
