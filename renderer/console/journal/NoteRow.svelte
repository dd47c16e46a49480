<script lang="ts">
  import { freshId } from '../scuffle/scuffle-game';
  import { ask } from '../shell/client';
  import { rereadJournal } from './change';
  import JournalNote from './JournalNote.svelte';
  import type { Note } from './pages';

  /** With no note it is a new one, which is kept if anything is written. Emptying a note removes it. */
  let { note, ondone }: { note: Note | null; ondone?: () => void } = $props();

  const fresh = { id: freshId(), text: '' };
  const saved = $derived(note ?? fresh);

  function focusIfNew(row: HTMLElement): void {
    if (!note) row.querySelector('textarea')?.focus();
  }
</script>

<li onfocusout={ondone} {@attach focusIfNew}>
  <JournalNote
    label="Note"
    {saved}
    save={(typed) => ask('journal.note', { id: saved.id, ...typed })}
    ondone={rereadJournal}
  />
</li>
