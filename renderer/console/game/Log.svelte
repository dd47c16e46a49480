<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { LogLine, LogPage } from '#shared/game/views';
  import { deduplicateEach } from '../../board/deduplicate';
  import { ask } from '../shell/client';
  import SaveMark from '../shell/SaveMark.svelte';
  import Preview from '../tv/Preview.svelte';
  import { tv } from '../tv/tv.svelte';
  import type { OpenGame } from './open-game.svelte';
  import TurnTicks from './TurnTicks.svelte';

  let { game, preview = true }: { game: OpenGame; preview?: boolean } = $props();

  let tall = $state(false);
  let hovered = $state<number | null>(null);
  let page: LogPage = $derived(game.now.play.log);
  const keep = deduplicateEach<LogLine>();
  const lines = $derived(keep(page.lines));
  const current = $derived(game.past?.step ?? page.lines.at(-1)?.step);

  function look(step: number): void {
    if (step === game.past?.step || step === page.lines.at(-1)?.step) void game.backToNow();
    else void game.look(step);
  }

  /** Setting the scroll forces a layout in the middle of a step, so it is done only when needed. */
  let isScrolled = false;

  /** However the log was scrolled, it goes to its latest line at each step, and on coming back from the past. */
  function followPlay(list: HTMLElement): void {
    void game.now;
    if (!game.past && isScrolled) list.scrollTop = 0;
  }

  async function earlier(): Promise<void> {
    const before = await ask('game.log', { upTo: (page.lines[0]?.step ?? 1) - 1 });
    page = { lines: [...before.lines, ...page.lines], more: before.more };
  }
</script>

<section class={['log paint-cached', { tall }]} aria-label="Log">
  <header class="row-of">
    <h2 class="caption">Timeline</h2>
    <TurnTicks {lines} {current} onlook={look} />
    <SaveMark />
    <button class="small muted row-of more" onclick={() => (tall = !tall)}>
      {#if tall}<ChevronsDown />Less{:else}<ChevronsUp />Whole log{/if}
    </button>
  </header>
  <!-- Reversed, so that it rests at the latest line. -->
  <div
    class="lines scrolls"
    {@attach followPlay}
    onscroll={(event) => (isScrolled = event.currentTarget.scrollTop !== 0)}
  >
    <ol data-testid="log">
      {#if page.more}<li><button class="line go-text" onclick={earlier}>Earlier lines</button></li>{/if}
      {#each lines as { step, turn, by, text, override } (step)}
        <li onpointerenter={() => (hovered = step)} onpointerleave={() => (hovered = null)}>
          <button
            class={['line', { current: step === current }]}
            tabindex={tall || step === current ? 0 : -1}
            onclick={() => look(step)}
          >
            <b data-by={by}>{turn || '–'}</b>
            <span>
              {#if override}<span class="override"><Gavel />Referee</span>{/if}
              {text}
            </span>
          </button>
          {#if step === hovered && step !== page.lines.at(-1)?.step}
            <button class="undo row-of small" onclick={() => game.undoTo(step)}><Undo2 />Undo to here</button>
          {/if}
        </li>
      {:else}
        <li class="muted">Every step will be written here, with its arithmetic.</li>
      {/each}
    </ol>
  </div>
  {#if preview && tv.isOpen}<div class="tv"><Preview /></div>{/if}
</section>

<style>
  .log {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    flex: none;
    padding: 0 var(--space-3) var(--space-2);
  }
  /* As tall as the log at its usual height, so that opening the TV takes nothing from the board. */
  .tv {
    width: calc(16 / 9 * clamp(5.6em, 30vh - 10.6em, 9em));
    align-self: end;
    margin-left: var(--space-2);
    grid-area: 1 / 2 / 3;
  }
  @media (max-width: 1100px) {
    .tv {
      display: none;
    }
  }
  header,
  .lines {
    grid-column: 1;
  }
  header {
    height: 1.9em;
  }
  [data-by] {
    color: var(--text-2);
  }
  [data-by='red'] {
    color: var(--red-text);
  }
  [data-by='blue'] {
    color: var(--blue-text);
  }
  .more {
    gap: 2px;
  }
  .lines {
    --line: 1.35em;
    display: flex;
    height: round(down, max(3 * var(--line), 30vh - 12em), var(--line));
    flex-direction: column-reverse;
    font-size: 0.93em;
    line-height: var(--line);
  }
  @media (max-height: 560px) {
    .lines {
      height: calc(2 * var(--line));
    }
  }
  .tall .lines {
    height: round(down, 42vh, var(--line));
  }
  ol {
    margin-bottom: auto;
  }
  li:has(.undo) {
    position: relative;
  }
  .line {
    display: flex;
    width: 100%;
    gap: var(--space-2);
    border-radius: 4px;
    color: var(--text-2);
    overflow-wrap: anywhere;
    text-align: left;
  }
  li:hover .line {
    background: var(--card);
  }
  /* Over the end of the line's last row, which is seldom full, so that no text moves under the pointer. */
  .undo {
    position: absolute;
    right: 0;
    bottom: 0;
    height: var(--line);
    gap: var(--space-1);
    padding: 0 var(--space-2);
    border-radius: 4px;
    background: var(--raised);
    color: var(--go);
    font-weight: 600;
  }
  .undo:hover {
    background: var(--go);
    color: var(--ink);
  }
  .undo :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }
  li .current {
    color: var(--text);
  }
  b {
    min-width: 1.5em;
    flex: none;
  }
  .override {
    color: var(--refuse);
    font-weight: 600;
  }
  .override :global(svg) {
    display: inline;
    width: 1em;
    height: 1em;
    margin-right: 0.2em;
    vertical-align: -0.15em;
  }
</style>
