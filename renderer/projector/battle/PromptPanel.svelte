<script lang="ts">
  import { referenceAt } from '#shared/battle/grid';
  import { enemyOf } from '#shared/battle/terms';
  import type { BattlePublicView } from '#shared/battle/views';
  import { shownLength } from '#shared/shown-lengths';
  import { paced } from '../../ui/paced.svelte';
  import PlayingCard from '../../ui/PlayingCard.svelte';
  import FittedText from '../FittedText.svelte';
  import { showing } from '../showing.svelte';
  import Badges from './Badges.svelte';
  import Choices from './Choices.svelte';
  import { actionNow, playerOf } from './turn';

  /** With `brief`, a roll is asked for in little room, and without its purpose. */
  let { view, brief = false }: { view: BattlePublicView; brief?: boolean } = $props();

  const TITLE_FITS: [number, number][] = [
    [1.5, 1],
    [1.2, 1],
    [1, 2],
    [0.875, 4],
  ];

  const { prompt } = $derived(view);
  const said = paced(
    () => showing.hand,
    () => [view, showing.handOutline],
  );
  /** Only a move's figures can wait. */
  const hand = $derived(showing.held?.move ? said.current : showing.hand);
  const held = $derived(hand && 'figure' in hand ? hand : null);
  const move = $derived(held?.move);
  const refusal = $derived((move ?? hand)?.refusals[0]);
  const length = $derived(move?.lengths.at(-1));
  const who = $derived(prompt?.side ? playerOf(view, prompt.side) : null);
  const title = $derived(
    who === null
      ? prompt?.kind === 'roll'
        ? 'Both sides'
        : ''
      : prompt?.kind === 'action' && view.acted
        ? `${actionNow(view) ?? 'Your turn'}, ${who}`
        : `Your ${prompt?.kind === 'roll' ? 'roll' : 'turn'}, ${who}`,
  );
</script>

{#if move && held}
  <section class={{ refused: refusal }} data-testid="tv-order">
    <h2>{length === undefined ? 'Deploy at' : 'Move to'} {referenceAt(view.scene.table, move.at)}?</h2>
    {#if length !== undefined}
      <p>
        <b class="length" data-testid="tv-move-length">{shownLength(length)}</b> of its {shownLength(
          view.facts[held.figure]?.move ?? 0,
          2,
        )}
      </p>
    {/if}
    {#if refusal}
      <p data-testid="tv-refusal"><b>{refusal.title}.</b> {refusal.text}</p>
    {:else if move.leaves}
      <p>It leaves the table.</p>
    {:else if move.seenBy.length > 0}
      <p>It would see, and be seen by, <Badges ids={move.seenBy} figures={view.scene.figures} /></p>
    {:else}
      <p>No enemy {view.scene.fog ? 'in sight ' : ''}would see it there.</p>
    {/if}
  </section>
{:else if refusal}
  <section class="refused" data-testid="tv-refusal">
    <h2>{refusal.title}</h2>
    <p>{refusal.text}</p>
  </section>
{:else if prompt}
  <section class={{ brief }} style:--side={prompt.side && `var(--${prompt.side}-text)`} data-testid="tv-choices">
    {#if title}
      <h2>
        <FittedText text={title} fits={TITLE_FITS.slice(brief ? 2 : 0)} />
      </h2>
    {/if}
    {#if prompt.kind === 'card'}
      <p class="ask"><span class="card"><PlayingCard card={null} /></span>Draw a card</p>
    {:else if prompt.kind === 'action'}
      <Choices
        choices={prompt.choices}
        enemy={enemyOf(view.side)}
        tape={view.tape !== undefined}
        several={actionNow(view) !== null}
      />
    {:else if prompt.kind === 'roll'}
      <p class="ask">{prompt.words}</p>
      {#if prompt.purpose && !brief}<p class="muted">{prompt.purpose}</p>{/if}
    {:else}
      <p class={prompt.options.length > 0 ? 'muted' : 'ask'}>{prompt.question}</p>
      {#each prompt.options as { key, label, detail }, index (index)}
        <p class="option" data-testid="tv-option">
          <kbd>{key?.toUpperCase() ?? '·'}</kbd>
          <span><b><bdi>{label}</bdi></b> <span class="muted">{detail}</span></span>
        </p>
      {/each}
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
    padding: 0.35rem 0.55rem 0.5rem;
    border: 0.11rem solid var(--side, var(--go));
    border-radius: 0.75rem;
    background: var(--card);
    font-size: 0.9rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .brief {
    gap: 0;
    padding-block: 0.1rem;
  }
  .brief h2 {
    font-size: 1rem;
  }
  .brief .ask {
    font-size: 0.875rem;
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }
  .refused {
    --side: var(--refuse);
  }
  h2 {
    color: var(--side, var(--go));
    font: 1.5rem / 1.15 var(--font-display);
  }
  .length {
    font-size: 1.3rem;
  }
  .refused b {
    color: var(--refuse);
  }
  .ask {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    font-size: 1.05rem;
    font-weight: 800;
  }
  .card {
    display: flex;
    font-size: 1.3rem;
    rotate: -4deg;
  }
  .option {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: 0.4rem;
    line-height: 1.12;
  }
  kbd {
    width: 1.25rem;
    border-radius: 0.3rem;
    background: var(--paper);
    color: var(--ink);
    font: 800 1rem / 1.2rem var(--font-text);
    text-align: center;
  }
  .muted {
    color: var(--text-2);
  }
</style>
