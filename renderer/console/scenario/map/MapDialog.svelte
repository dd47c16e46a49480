<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { TABLE_SIDE } from '#shared/battle/terrain/limits';
  import { messageOf } from '#shared/result';
  import { LENGTH_UNITS } from '#shared/lengths';
  import { shownLength, shownSize, shownUnit } from '#shared/shown-lengths';
  import type { Size } from '../../../board/camera';
  import Dialog from '../../shell/Dialog.svelte';

  interface Props {
    title: string;
    /** Of the table that would be made. Null until that is known. */
    size: Size | null;
    /** What to type, while the size is not known. */
    lacking?: string;
    /** The signal tells it that the dialog was closed meanwhile. */
    onuse: (size: Size, signal: AbortSignal) => Promise<void>;
    onclose: () => void;
    preview: Snippet;
    children: Snippet;
  }

  let {
    title,
    size,
    lacking = `Type a length, in ${LENGTH_UNITS[shownUnit()].name}.`,
    onuse,
    onclose,
    preview,
    children,
  }: Props = $props();

  const closing = new AbortController();
  let isWorking = $state(false);
  let failure = $state<string | null>(null);

  const fault = $derived.by(() => {
    if (!size) return lacking;
    const { least, most } = TABLE_SIDE;
    if (Math.max(size.width, size.height) > most) return `A table is at most ${shownLength(most)} a side.`;
    return Math.min(size.width, size.height) < least ? `A table is at least ${shownLength(least)} a side.` : null;
  });

  async function use(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!size || fault !== null || isWorking) return;
    isWorking = true;
    failure = null;
    await onuse(size, closing.signal).then(
      () => closing.signal.aborted || onclose(),
      (error: unknown) => (failure = messageOf(error)),
    );
    isWorking = false;
  }

  $effect(() => () => closing.abort());
</script>

<Dialog label="Import a map" shape="bare" focus="input[type=number]" {onclose}>
  <div class="panes">
    <div class="preview" inert={isWorking}>{@render preview()}</div>
    <form class="stack" novalidate onsubmit={use}>
      <header class="row-of">
        <h2 class="display grow one-line" dir="auto" {title}>{title}</h2>
        <button type="button" class="button quiet square" aria-label="Cancel" title="Cancel (Esc)" onclick={onclose}>
          <X />
        </button>
      </header>
      <div class="stack scrolls choices" inert={isWorking}>{@render children()}</div>
      <p class={fault === null ? 'card' : 'warning'} role="status" data-testid="map-size">
        {#if size}The table will be <b>{shownSize(size.width, size.height)}</b>.{/if}
        {fault}
      </p>
      {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
      <button class="button main" disabled={fault !== null || isWorking}>
        {isWorking ? 'Preparing the picture…' : 'Use as the table'}
      </button>
    </form>
  </div>
</Dialog>

<style>
  .panes {
    display: grid;
    height: 100%;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 23em;
  }
  .preview {
    padding: var(--space-5);
    background: var(--bg);
  }
  form {
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .choices {
    flex: 1;
  }
</style>
