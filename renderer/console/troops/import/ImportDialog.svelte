<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { TroopAnswers, TroopPreview, TroopSource } from '#shared/requests/troops';
  import { messageOf } from '#shared/result';
  import { ask } from '../../shell/client';
  import type { RosterLibrary } from '../roster-library.svelte';
  import ImportDestination from './ImportDestination.svelte';
  import ImportedTroops from './ImportedTroops.svelte';
  import ImportFindings from './ImportFindings.svelte';
  import ImportQuestions from './ImportQuestions.svelte';

  let { library, source, onclose }: { library: RosterLibrary; source: TroopSource; onclose: () => void } = $props();

  let answers = $state.raw<TroopAnswers>({ columns: [] });
  let preview = $state.raw<TroopPreview>();
  let reading = $state(true);
  /** The console's own banner would be behind this dialog. */
  let failure = $state<string | null>(null);

  const onerror = (error: unknown) => (failure = messageOf(error));

  async function read(given: TroopAnswers): Promise<void> {
    [answers, reading, failure] = [given, true, null];
    await ask('roster.preview', { source, answers }).then((read) => (preview = read), onerror);
    reading = false;
  }

  /** No key reaches the screen behind, and an Enter that is still held imports nothing. */
  function keepKey(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  void read({ columns: [] });
</script>

<dialog class="stack" aria-label="Import troops" {onclose} onkeydown={keepKey} {@attach (dialog) => dialog.showModal()}>
  <header class="row-of">
    <h2 class="display">Import troops</h2>
    <p class="grow muted one-line">{'file' in source ? source.file.split(/[\\/]/).at(-1) : 'from the clipboard'}</p>
    {#if 'file' in source}
      <button class="button quiet" title="After mending it in your spreadsheet" onclick={() => read(answers)}>
        Read it again
      </button>
    {/if}
    <button class="button quiet" onclick={onclose}><X />Cancel<kbd>Esc</kbd></button>
  </header>
  {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
  {#if preview}
    <div class="panes">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="stack scrolls" aria-label="What was found" tabindex="0">
        <ImportFindings {preview} kinds={['problem']} />
        <ImportQuestions {preview} {answers} onanswer={read} />
        <ImportFindings {preview} kinds={['kept-as-note', 'left-out', 'assumed']} />
      </section>
      <ImportedTroops troops={preview.troops} />
    </div>
    <ImportDestination {library} {preview} {reading} ondone={onclose} {onerror} />
  {:else if reading}
    <p class="muted" role="status">Reading…</p>
  {/if}
</dialog>

<style>
  dialog {
    width: min(92em, 96vw);
    max-width: none;
    height: min(52em, 94vh);
    max-height: none;
    gap: var(--space-3);
    margin: auto;
    padding: var(--space-4);
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    background: var(--panel);
    color: var(--text);
  }
  dialog::backdrop {
    background: #0008;
  }
  .panes {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) / 24em minmax(0, 1fr);
    gap: var(--space-4);
  }
</style>
