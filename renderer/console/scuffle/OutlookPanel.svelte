<script lang="ts">
  import {
    isTakenOut,
    OUTLOOK_NAMES,
    OUTLOOK_ROLLS,
    OUTLOOKS,
    SITUATION_NAMES,
    SITUATIONS,
  } from '#shared/scuffle/terms';
  import { list, percent } from '#shared/words';
  import AskPanel from '../game/AskPanel.svelte';
  import type { DiceEntry } from '../game/dice-entry.svelte';
  import Decided from './Decided.svelte';
  import LastRoll from './LastRoll.svelte';
  import { OUTLOOK_KEYS } from './outlooks';
  import type { ScuffleGame } from './scuffle-game';
  import TagChip from './TagChip.svelte';

  let { game, entry }: { game: ScuffleGame; entry: DiceEntry } = $props();

  const { scuffle, chances } = $derived(game.now.view);
  const present = $derived(scuffle.heroes.filter((hero) => hero.present));
  const out = $derived(present.filter(isTakenOut).map(({ name }) => name));
</script>

<div class="stack scrolls grow" data-testid="outlook">
  <Decided {game} or="or play another round" />
  <h2 class="ask">How’s It Lookin’?</h2>
  <p class="muted">
    {present.length > 0
      ? `Round ${scuffle.round + 1}, for the whole team.`
      : 'Nobody is here to roll. Add a hero, on the left.'}
    {#if out.length > 0}{list(out)} {out.length > 1 ? 'are' : 'is'} Taken Out, and will not roll.{/if}
  </p>
  {#if scuffle.tags.length > 0}
    <ul class="tokens">
      <li class="caption">In play</li>
      {#each scuffle.tags as tag (tag.id)}<TagChip {tag} />{/each}
    </ul>
  {/if}
  <div class="outlooks">
    {#each OUTLOOKS as outlook (outlook)}
      <button
        class="card stack"
        data-outlook={outlook}
        disabled={present.length === 0}
        onclick={() => game.submit({ do: 'round', outlook })}
      >
        <span class="row-of">
          <span class="display grow">{OUTLOOK_NAMES[outlook]}</span><kbd>{OUTLOOK_KEYS[outlook]}</kbd>
        </span>
        <span class="muted">{OUTLOOK_ROLLS[outlook]}</span>
        {#each SITUATIONS as situation (situation)}
          <span class="chance" data-situation={situation}>
            <span class="row-of">
              <span class="grow">{SITUATION_NAMES[situation]}</span><b>{percent(chances[outlook][situation])}</b>
            </span>
            <i style:width="{100 * chances[outlook][situation]}%"></i>
          </span>
        {/each}
      </button>
    {/each}
  </div>
  <LastRoll {entry} />
</div>
<AskPanel {entry} rollLabel="Roll" />

<style>
  .ask {
    font: var(--size-hero) / 1.2 var(--font-display);
  }
  .outlooks {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--size-lead);
  }
  .outlooks button {
    gap: clamp(8px, 3vh, 32px);
    padding: 1.4em 0.9em 1.8em;
    border-top: 4px solid var(--tone);
    text-align: left;
  }
  .outlooks button > span {
    width: 100%;
  }
  .outlooks button:enabled:hover {
    background: var(--raised);
  }
  [data-outlook='tight-spot'],
  [data-situation='pinned-down'] {
    --tone: var(--pinned);
  }
  [data-outlook='evenly-matched'],
  [data-situation='trading-blows'] {
    --tone: var(--trading);
  }
  [data-outlook='high-ground'],
  [data-situation='in-the-clear'] {
    --tone: var(--clear);
  }
  i {
    display: block;
    height: 10px;
    margin-top: 3px;
    border-radius: 3px;
    background: var(--tone);
  }
  @media (max-width: 1240px) {
    .outlooks .display {
      font-size: 1.05em;
    }
  }
  @media (max-width: 1100px) {
    .outlooks {
      font-size: var(--size-body);
    }
    .outlooks button {
      gap: var(--space-2);
      padding: 0.8em 0.7em;
    }
  }
</style>
