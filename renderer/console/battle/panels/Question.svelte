<script lang="ts">
  import { choiceKeys } from '#shared/battle/choice-keys';
  import { factionsOf, withSideNames } from '#shared/battle/factions';
  import { figureIn } from '#shared/battle/views';
  import { DECK } from '#shared/cards';
  import type { Ask } from '#shared/game/asks';
  import { perilWords } from '../../../ui/figure-words';
  import PlayingCard from '../../../ui/PlayingCard.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { onKey } from '../../shell/keys.svelte';
  import { onTableIn, type BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { game, tools, ask }: { game: BattleGame; tools: Toolbox; ask: Ask } = $props();

  const { view } = $derived(game.now);
  const { battle } = $derived(view);
  const hurt = $derived(onTableIn(view).filter(({ side, temporary }) => side === battle.side && temporary > 0));

  const options = $derived.by(() => {
    if (ask.kind !== 'choice') return [];
    const figures = ask.options.map(({ id }) => figureIn(view, id));
    const keys = choiceKeys(ask.options);
    return ask.options.map((option, index) => ({
      ...option,
      figure: figures[index],
      key: keys[index],
      take: () => game.act({ do: 'answer', answers: { [ask.key]: option.id } }),
    }));
  });

  onKey('game', (key) => options.find((option) => option.key === key)?.take() !== undefined);
</script>

<section class="card stack" data-testid="question">
  {#if ask.kind === 'card'}
    <header class="row-of">
      <PlayingCard card={null} />
      <div>
        <h3 class="display {battle.side}-text">{ask.title}</h3>
        <p class="small muted">{DECK.length - ask.drawn.length} of {DECK.length} cards are in the deck.</p>
      </div>
    </header>
  {:else}
    <h3 class="display">{ask.title}</h3>
  {/if}
  {#if ask.kind === 'roll'}
    <p class="muted">{ask.detail}</p>
    {#if battle.turn === 0}<p>{withSideNames(battle.rules.briefing, factionsOf(battle))}</p>{/if}
    {#each game.now.play.pending?.command.do === 'recover' ? hurt : [] as { id, side, number, name, temporary, peril } (id)}
      <p class="row-of">
        <SideBadge {side} {number} />
        <span>
          <b><bdi>{name}</bdi>:</b>
          {temporary} temporary{#if peril}, <span class="refuse-text">{perilWords(peril)}</span>{/if}
        </span>
      </p>
    {/each}
  {/if}
  {#each options as { id, label, detail, secret, figure, key, take } (id)}
    <button
      class={['button option', { secret }]}
      onclick={take}
      onpointerenter={() => (tools.select.hovered = figure?.id ?? null)}
      onpointerleave={() => (tools.select.hovered = null)}
    >
      {#if figure}<SideBadge side={figure.side} number={figure.number} />{/if}
      <span class="grow">{label}<span class="small muted">{detail}</span></span>
      {#if key}<kbd>{key.toUpperCase()}</kbd>{/if}
    </button>
  {/each}
</section>

<style>
  header {
    gap: var(--space-3);
  }
  .option {
    gap: var(--space-2);
    padding-block: 0.4em;
    text-align: left;
    white-space: normal;
  }
  .option .small {
    display: block;
    font-weight: 400;
  }
</style>
