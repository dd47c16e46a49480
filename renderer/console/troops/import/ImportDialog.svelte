<script lang="ts">
  import type { TroopAnswers, TroopPreview, TroopSource } from '#shared/api/troops';
  import { messageOf } from '#shared/result';
  import { ask } from '../../shell/client';
  import Dialog from '../../shell/Dialog.svelte';
  import type { RosterLibrary } from '../roster-library.svelte';
  import ImportDestination from './ImportDestination.svelte';
  import ImportedTroops from './ImportedTroops.svelte';
  import ImportFindings from './ImportFindings.svelte';
  import ImportQuestions from './ImportQuestions.svelte';

  let { library, source, onclose }: { library: RosterLibrary; source: TroopSource; onclose: () => void } = $props();

  let answers = $state.raw<TroopAnswers>({ columns: [] });
  let preview = $state.raw<TroopPreview>();
  let reading = $state(true);
  let failure = $state<string | null>(null);

  const origin = $derived('file' in source ? source.file.split(/[\\/]/).at(-1) : 'from the clipboard');
  const onerror = (error: unknown) => (failure = messageOf(error));

  async function read(given: TroopAnswers): Promise<void> {
    [answers, reading, failure] = [given, true, null];
    await ask('roster.preview', { source, answers }).then((read) => (preview = read), onerror);
    reading = false;
  }

  void read({ columns: [] });
</script>

<Dialog
  label="Import troops"
  title="Import troops"
  subtitle={origin}
  closing="Cancel"
  width="92em"
  height="52em"
  {failure}
  {onclose}
>
  {#snippet actions()}
    {#if 'file' in source}
      <button class="button quiet" title="After mending it in your spreadsheet" onclick={() => read(answers)}>
        Read it again
      </button>
    {/if}
  {/snippet}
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
</Dialog>

<style>
  .panes {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) / 24em minmax(0, 1fr);
    gap: var(--space-4);
  }
</style>
