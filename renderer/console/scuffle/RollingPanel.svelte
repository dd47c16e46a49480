<script lang="ts">
  import { OUTLOOK_NAMES, OUTLOOK_ROLLS, type Outlook } from '#shared/scuffle/terms';
  import DieFace from '../../ui/DieFace.svelte';
  import AskPanel from '../game/AskPanel.svelte';
  import type { DiceEntry } from '../game/dice-entry.svelte';
  import Given from '../game/Given.svelte';
  import { keyMap, onKey } from '../shell/keys.svelte';
  import Avatar from './Avatar.svelte';
  import type { ScuffleGame } from './scuffle-game';

  let { game, entry, outlook }: { game: ScuffleGame; entry: DiceEntry; outlook: Outlook } = $props();

  const dice = $derived(entry.open.filter((slot) => slot.kind === 'die'));
  const rollers = $derived(game.now.view.scuffle.heroes.filter(({ id }) => dice.some(({ asked }) => asked.who === id)));
  const cancel = () => game.act({ do: 'cancel' });

  onKey(
    'game',
    keyMap(() => ({ escape: cancel })),
  );
</script>

<div class="stack scrolls grow" data-testid="rolling">
  <h2>{OUTLOOK_NAMES[outlook]}</h2>
  <p class="muted">
    Each hero rolls {OUTLOOK_ROLLS[outlook]}. 1–2 is Pinned Down, 3–4 Trading Blows, 5–6 In The Clear.
  </p>
  <ol>
    {#each rollers as { id, name, portrait } (id)}
      {const own = $derived(dice.filter(({ asked }) => asked.who === id))}
      <li class={['card row-of', { next: own.some(({ key }) => key === entry.target?.key) }]}>
        <Avatar {portrait} />
        <b class="grow one-line">{name}</b>
        {#each own as slot (slot.key)}
          {#if slot.face === null}<DieFace die={6} face={null} />{:else}<Given {entry} slots={[slot]} />{/if}
        {/each}
      </li>
    {/each}
  </ol>
</div>
<AskPanel {entry} rollLabel="Roll for everyone" oncancel={cancel} oneAtATime />

<style>
  h2 {
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  ol {
    --avatar: 3em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  li {
    padding: 0.5em 0.7em;
  }
  .next {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 2px var(--go);
  }
</style>
