<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import HouseMark from '../../ui/HouseMark.svelte';
  import { paintPicture } from '../../ui/pictures';
  import { houseRulesInUse } from '../battle/rules-in-use';
  import PrintButton from '../printing/PrintButton.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import Dialog from '../shell/Dialog.svelte';
  import { PAGES } from './pages';

  const usual = app.screen.is === 'game' ? app.screen.opened.kind : 'manual';
  let page = $derived(PAGES[typeof app.helping === 'string' ? app.helping : usual]);
  const close = () => (app.helping = false);

  /** The keyboard scrolls a page only while it has the focus. */
  function takeFocus(article: HTMLElement): void {
    article.tabIndex = 0;
    article.focus();
  }

  /** Each is painted as it comes near. */
  function illustrate(article: HTMLElement): () => void {
    const watcher = new IntersectionObserver(
      (sightings) => {
        for (const { target, isIntersecting } of sightings) {
          if (!isIntersecting || !(target instanceof HTMLCanvasElement)) continue;
          watcher.unobserve(target);
          void paintPicture(target.dataset.picture ?? '', target, target.clientWidth * devicePixelRatio);
        }
      },
      { root: article, rootMargin: '100%' },
    );
    for (const canvas of article.querySelectorAll('canvas')) watcher.observe(canvas);
    return () => watcher.disconnect();
  }
</script>

<Dialog label="Rules and keys" shape="drawer" width="54em" light focus="article" keys={{ '?': close }} onclose={close}>
  <nav class="row-of">
    {#each Object.values(PAGES) as each (each.title)}
      <button class="button" aria-pressed={each === page} onclick={() => (page = each)}>{each.title}</button>
    {/each}
    <span class="grow"></span>
    {#if page === PAGES.battle}
      <PrintButton
        label="Print a one-page reference"
        text="Print"
        printout={async () => ({ is: 'battle-reference', house: await houseRulesInUse() })}
      />
    {:else if page === PAGES.scuffle}
      <PrintButton
        label="Print a one-page reference"
        text="Print"
        printout={async () => ({ is: 'scuffle-reference', ladder: (await ask('scuffle.shelf', {})).party.ladder })}
      />
    {/if}
    <button class="button quiet" onclick={close}><X />Close<kbd>Esc</kbd></button>
  </nav>
  {#if page === PAGES.battle}
    {#await houseRulesInUse() then house}
      {#if Object.keys(house).length > 0}<div class="house"><HouseMark {house} /></div>{/if}
    {/await}
  {/if}
  {#key page}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the manual is ours, and holds no user's text -->
    <article class="scrolls" {@attach takeFocus} {@attach illustrate}>{@html page.html}</article>
  {/key}
</Dialog>

<style>
  .house {
    padding: var(--space-2) var(--space-3);
    background: var(--go-wash);
  }
  nav {
    height: var(--bar);
    flex: none;
    padding: 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  article {
    padding: var(--space-4) var(--space-5) var(--space-6);
    outline: none;
    line-height: 1.5;
    user-select: text;
  }
  article :global {
    h1,
    h2 {
      margin: 1em 0 0.3em;
      font: var(--size-title) var(--font-display);
    }
    h1 {
      margin-top: 0;
      font-size: var(--size-hero);
    }
    h3 {
      margin: 1em 0 0.2em;
      font-size: var(--size-lead);
    }
    p,
    li {
      margin: 0.45em 0;
    }
    canvas {
      width: 100%;
      border: 1px solid var(--line);
      border-radius: var(--radius-control);
    }
    table {
      width: 100%;
      margin: 0.6em 0;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.3em 0.7em 0.3em 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }
    code {
      padding: 0.05em 0.35em;
      border-radius: 4px;
      background: var(--raised);
      font-family: inherit;
    }
    .printed {
      border-color: var(--paper);
      background: var(--paper);
      color: var(--ink);
    }
    .option {
      border-style: dashed;
      color: var(--go);
    }
  }
</style>
