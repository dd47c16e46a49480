<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import type { Anchor } from './anchor';
  import { deliverToOverlay, onKey } from './keys.svelte';

  interface Props {
    at: Anchor;
    label: string;
    onclose: () => void;
    children: Snippet;
  }

  let { at, label, onclose, children }: Props = $props();

  const id = $props.id();
  const anchorName = `--anchor-${id}`;

  onKey('overlay', (key) => {
    if (key === 'escape') onclose();
    return key === 'escape';
  });

  // Nothing is rolled or confirmed behind it.
  onKey('shield', (key) => /^([a-z\d]|space|enter|backspace|arrow\w+)$/.test(key));

  /** The field whose text is not yet taken, and what it held before. */
  let typing: { field: HTMLInputElement; was: string } | null = null;
  const endTyping = () => (typing = null);

  function noteTyping({ target }: Event): void {
    if (target instanceof HTMLInputElement) typing ??= { field: target, was: target.value };
  }

  /** The first Escape takes back a half-typed line, and only the second closes. */
  function revertTyping(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !typing) return;
    event.stopPropagation();
    typing.field.value = typing.was;
    typing.field.dispatchEvent(new Event('input', { bubbles: true }));
    endTyping();
  }

  /** What was being typed is kept: a field reports its change only on losing the focus. */
  function leave(): void {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onclose();
  }

  // It may show a secret, so it closes when the secrets are hidden or shown.
  const wasPrivate = privacy.on;
  $effect(() => {
    if (privacy.on !== wasPrivate) untrack(leave);
  });

  /** The window may be zoomed or made smaller while the popover is open. */
  const within = (start: number, size = 0) => `clamp(1px, ${start}px, 100% - ${size + 1}px)`;

  const show = (element: HTMLElement) => element.showPopover();

  function showAndFocus(element: HTMLElement): void {
    show(element);
    (element.querySelector<HTMLElement>('[data-autofocus]') ?? element).focus();
  }
</script>

<!-- The platform's light dismiss lets the click through, which would also press whatever is behind. -->
<div
  class="backdrop"
  popover="manual"
  role="presentation"
  onmousedown={leave}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach show}
>
  <div
    class="anchor"
    style:anchor-name={anchorName}
    style:top={within(at.y, at.height)}
    style:left={within(at.x, at.width)}
    style:width="{at.width ?? 0}px"
    style:height="{at.height ?? 0}px"
  ></div>
</div>
<div
  class={['popover stack scrolls', at.side]}
  popover="manual"
  role="dialog"
  aria-label={label}
  tabindex="-1"
  style:position-anchor={anchorName}
  onkeydown={(event) => event.key !== 'Escape' && deliverToOverlay(event)}
  onkeydowncapture={revertTyping}
  onbeforeinput={noteTyping}
  onchange={endTyping}
  onsubmit={endTyping}
  onfocusout={endTyping}
  {@attach showAndFocus}
>
  {@render children()}
</div>

<style>
  .backdrop {
    width: auto;
    height: auto;
    padding: 0;
    border: 0;
    background: none;
    overflow: clip;
  }
  .anchor {
    position: absolute;
    max-width: calc(100% - 2px);
    max-height: calc(100% - 2px);
  }
  /* Where its area is too small, the browser slides it back into the window, as far as its margins. */
  .popover {
    margin: 0 8px 8px 0;
    position-area: bottom span-right;
    position-visibility: always;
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
  .under {
    margin-top: 6px;
  }
  .left,
  .right {
    margin-left: 8px;
    position-area: right span-bottom;
  }
  .left {
    position-area: left span-bottom;
  }
</style>
