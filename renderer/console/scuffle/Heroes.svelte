<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { wordFor } from '#shared/scuffle/terms';
  import { under, type Anchor } from '../shell/anchor';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import Popover from '../shell/Popover.svelte';
  import Preview from '../tv/Preview.svelte';
  import { tv } from '../tv/tv.svelte';
  import AddHero from './editors/AddHero.svelte';
  import HeroEditor from './editors/HeroEditor.svelte';
  import HeroCard from './HeroCard.svelte';
  import { passCheckTo, type ScuffleGame } from './scuffle-game';

  let { game, preview }: { game: ScuffleGame; preview: boolean } = $props();

  /** With more heroes than this, cards drop their Knacks and gear so that all fit. */
  const MOST_IN_FULL = 4;

  let open = $state<{ hero: string | null; at: Anchor } | null>(null);
  const { scuffle, lineUp } = $derived(game.shown.view);
  const heroes = $derived(lineUp.flatMap((id) => scuffle.heroes.find((hero) => hero.id === id) ?? []));
  const edited = $derived(heroes.find(({ id }) => id === open?.hero));
  const close = () => (open = null);

  /** Passes a single check to the next hero, or the one before. */
  function pass(by: number): void {
    const next = lineUp.at((lineUp.indexOf(game.now.view.plan?.command.hero ?? '') + by) % lineUp.length);
    if (next) passCheckTo(game, next);
  }

  onKey(
    'game',
    keyMap(() =>
      scuffle.mode !== 'scuffle' && game.now.view.plan && !game.past
        ? { arrowdown: () => pass(1), arrowup: () => pass(-1) }
        : {},
    ),
  );
</script>

<aside class="stack" aria-label="Heroes" inert={game.past !== null}>
  <header class="row-of">
    <h2 class="caption grow">
      {scuffle.mode === 'checks' ? 'Who rolls?' : scuffle.inRound ? 'Lowest die first' : 'Heroes'}
    </h2>
    <button class="button quiet" aria-label="Add a hero" onclick={(event) => (open = { hero: null, at: under(event) })}>
      <Plus />Add
    </button>
  </header>
  <ol class="stack scrolls grow">
    {#each heroes as hero (hero.id)}
      <HeroCard {game} {hero} compact={heroes.length > MOST_IN_FULL} onedit={(at) => (open = { hero: hero.id, at })} />
    {:else}
      <li class="muted">No heroes yet. Add one by name.</li>
    {/each}
  </ol>
  {#if preview && tv.isOpen}<Preview />{/if}
</aside>
{#if open && edited}
  <HeroEditor
    hero={edited}
    at={open.at}
    leave="Leaves the {wordFor(scuffle)}"
    send={(command) => game.submit(command)}
    onclose={close}
  />
{:else if open?.hero === null}
  <Popover at={open.at} label="Add a hero" onclose={close}>
    <AddHero {game} ondone={close} />
  </Popover>
{/if}

<style>
  aside {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    background: var(--panel);
  }
  header {
    padding-left: var(--space-1);
  }
  ol {
    gap: 5px;
  }
</style>
