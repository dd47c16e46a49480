<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Trash from '@lucide/svelte/icons/trash';
  import type { GameSummary } from '#shared/campaign/model';
  import type { Request } from '#shared/api/requests';
  import type { Anchor } from '../shell/anchor';
  import { ask } from '../shell/client';
  import InlineText from '../shell/InlineText.svelte';
  import Popover from '../shell/Popover.svelte';
  import { changeJournal, rereadJournal } from './change';
  import JournalNote from './JournalNote.svelte';

  let { game, at, onclose }: { game: GameSummary; at: Anchor; onclose: () => void } = $props();

  let saved = $state<string | null>(null);
  const edit = (changes: Request<'journal.edit'>['changes']) =>
    changeJournal(ask('journal.edit', { id: game.id, changes }));

  async function report(secrets: boolean): Promise<void> {
    const [{ pageOf }, gathered] = await Promise.all([
      import('./report/page'),
      ask('report.gather', { id: game.id, secrets }),
    ]);
    const name = `${gathered.title.slice(0, 180)}${secrets ? ' (referee)' : ''}`;
    saved = await ask('report.save', { name, html: await pageOf(gathered) });
  }
</script>

<Popover {at} label="About {game.title}" {onclose}>
  <div class="display">
    <InlineText label="Name of the game" value={game.title} onchange={(title) => title && edit({ title })} />
  </div>
  <JournalNote
    saved={{ text: game.note }}
    save={(typed) => ask('journal.game-note', { id: game.id, ...typed })}
    ondone={rereadJournal}
  />
  <h2 class="caption">Save a report as one web page</h2>
  <div class="row-of">
    <button class="button grow" onclick={() => report(false)}><FileDown />For the players</button>
    <button class="button grow secret secret-text" onclick={() => report(true)}><EyeOff />With secrets</button>
  </div>
  {#if saved}<p class="small go-text" role="status">Saved as {saved}</p>{/if}
  <button class="button quiet" onclick={() => edit({ discarded: true })}>
    <Trash />Discard it; it can be brought back
  </button>
  <p class="small muted">
    It leaves the journal and the standings. What it did to the crew or the armies stays.
    {#if game.place !== undefined}Unless its outcome is confirmed, its place is played afresh, without the flags that it
      set.{/if}
  </p>
</Popover>
