<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { untrack } from 'svelte';
  import type { PointList } from '#shared/api/recovery';
  import { messageOf } from '#shared/result';
  import NameForm from '../campaign/NameForm.svelte';
  import Curtain from '../secrets/Curtain.svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Dialog from '../shell/Dialog.svelte';
  import PointPreview from './PointPreview.svelte';
  import SecondFolderRow from './SecondFolderRow.svelte';
  import { when } from './when';

  let { hasCampaign, onclose }: { hasCampaign: boolean; onclose: () => void } = $props();

  let isLibrary = $state(false);
  let list = $state.raw<PointList | null>(null);
  let chosenId = $state<number | null>(null);
  let failure = $state<string | null>(null);
  const chosen = $derived(list?.points.find(({ id }) => id === chosenId) ?? list?.points[0]);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    failure = null;
    await work().catch((error: unknown) => (failure = messageOf(error)));
  }

  const show = (fetch: () => Promise<PointList>) =>
    attempt(async () => {
      list = await fetch();
      chosenId = null;
    });
  const reveal = (what: 'data' | 'log') => attempt(() => ask('recovery.reveal', { what }));
  const restore = (id: number) =>
    attempt(() => app.showHome(() => ask('points.restore', { id, isLibrary })).then(onclose));

  const choose = (library: boolean) =>
    show(async () => {
      const points = await ask('points.list', { isLibrary: library });
      isLibrary = library;
      return points;
    });

  // The list is made for the console's viewer.
  $effect(() => {
    void privacy.on;
    untrack(() => void choose(isLibrary || !hasCampaign));
  });
</script>

<Dialog
  label="Restore points"
  title="Restore points"
  width="70em"
  height="42em"
  light
  failure={privacy.on ? null : (failure ?? list?.failure)}
  {onclose}
>
  {#if privacy.on}
    <Curtain text="Restore points name every game, prepared ones too." />
  {:else}
    <div class="panes">
      <div class="stack">
        {#if hasCampaign}
          <div class="row-of" role="group" aria-label="Restore points of">
            <button class="button grow" aria-pressed={!isLibrary} onclick={() => choose(false)}>This campaign</button>
            <button
              class="button grow"
              aria-pressed={isLibrary}
              title="Your scenarios, rosters and opponents"
              onclick={() => choose(true)}
            >
              The library
            </button>
          </div>
        {/if}
        <NameForm
          label="Keep this moment as"
          action="Keep"
          onsubmit={(name) => show(() => ask('points.make', { name, isLibrary }))}
        />
        <ol class="scrolls" data-testid="points">
          {#each list?.points ?? [] as { id, at, label, isPermanent } (id)}
            <li>
              <button
                class="button quiet"
                title={label}
                aria-pressed={id === chosen?.id}
                onclick={() => (chosenId = id)}
              >
                {#if isPermanent}<Bookmark />{:else}<History />{/if}
                <span class="grow one-line">{label}</span>
                <time class="small" datetime={at}>{when(at)}</time>
              </button>
            </li>
          {/each}
        </ol>
      </div>
      {#if chosen}
        {const { id } = $derived(chosen)}
        <PointPreview
          point={chosen}
          {isLibrary}
          onrestore={() => restore(id)}
          ondelete={() => show(() => ask('points.delete', { id, isLibrary }))}
        />
      {:else if list}
        <p class="card muted">
          There are none yet. One is made whenever
          {isLibrary
            ? 'you change a scenario, a roster or an opponent'
            : 'a campaign opens, and a game begins or ends'}.
        </p>
      {/if}
    </div>
    <SecondFolderRow />
  {/if}
  <footer class="row-of">
    <p class="grow small muted">Your data is in {list?.folder ?? '…'}</p>
    <button class="button" onclick={() => reveal('data')}><FolderOpen />Show the data folder</button>
    <button class="button" onclick={() => reveal('log')}><ScrollText />Open the error log</button>
  </footer>
</Dialog>

<style>
  .panes {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
  }
  li .button {
    width: 100%;
    text-align: left;
  }
  footer p {
    user-select: text;
  }
</style>
