<script lang="ts">
  import SecretNote from '../scuffle/editors/SecretNote.svelte';
  import { ask } from '../shell/client';
  import { changeJournal } from './change';
  import type { Note } from './pages';

  /** With no note it is a new one, which is kept if anything is written. Emptying a note removes it. */
  let { note, ondone }: { note: Note | null; ondone?: () => void } = $props();

  function focusIfNew(row: HTMLElement): void {
    if (!note) row.querySelector('textarea')?.focus();
  }
</script>

<li onfocusout={ondone} {@attach focusIfNew}>
  <SecretNote
    label="Note"
    value={note?.text ?? ''}
    onchange={(text) => changeJournal(ask('journal.note', { id: note?.id ?? null, text }))}
  />
</li>
