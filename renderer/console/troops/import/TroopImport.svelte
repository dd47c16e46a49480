<script lang="ts">
  import type { TroopSource } from '#shared/api/troops';
  import { app } from '../../shell/app.svelte';
  import { ask, bridge } from '../../shell/client';
  import DropOverlay from '../../shell/DropOverlay.svelte';
  import type { RosterLibrary } from '../roster-library.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { pastedTable } from './pasted-table';

  let { library }: { library: RosterLibrary } = $props();

  let source = $state.raw<TroopSource | null>(null);
  let choosing = false;

  export async function chooseFile(): Promise<void> {
    if (choosing) return;
    choosing = true;
    const file = await ask('roster.choose-file', {}).finally(() => (choosing = false));
    if (file !== null) source = { file };
  }

  function take(files: File[]): void {
    const [file, ...others] = files.map((each) => bridge.pathOf(each));
    if (others.length > 0) app.trouble = 'Nothing was imported. Bring in one table at a time.';
    else if (file) source = { file };
    else app.trouble = 'That is not a file on this computer. Save it first, then drop it here.';
  }

  function onpaste(event: ClipboardEvent): void {
    const { clipboardData: clipboard, target } = event;
    if (!clipboard || app.helping) return;
    const text = clipboard.getData('text/plain').trim();
    const field = target instanceof Element ? target.closest('input:not([readonly]), textarea:not([readonly])') : null;
    // One cell's worth of text is for the cell.
    if (field && !(field.matches('[data-cell]') && /[\t\n]/.test(text))) return;
    event.preventDefault();
    const pasted = pastedTable(clipboard);
    if (clipboard.files.length > 0 && !/[\t\n]/.test(pasted.trim())) take([...clipboard.files]);
    else source = { pasted };
  }
</script>

<svelte:window {onpaste} />

<DropOverlay title="Drop to import the troops" detail="You see what was read before anything changes." ondrop={take} />
{#if source}
  {#key source}<ImportDialog {library} {source} onclose={() => (source = null)} />{/key}
{/if}
