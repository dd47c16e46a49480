<script lang="ts">
  import type { SideAsk } from '#shared/battle/side-play';
  import { numberedName } from '#shared/battle/terms';
  import DieFace from '../../../ui/DieFace.svelte';
  import { perilWords } from '../../../ui/figure-words';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import OwnDice from '../../OwnDice.svelte';
  import { figureOrMarker } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import News from './News.svelte';
  import Panel from './Panel.svelte';
  import Summary from './Summary.svelte';

  let { play, ask }: { play: SidePlay; ask: Extract<SideAsk, { kind: 'roll' }> } = $props();

  /** An army may have two of a kind. */
  const dice = $derived(
    ask.dice.map(({ die, label, figure: id }) => {
      const figure = figureOrMarker(play.view, id);
      return { die, figure, label: figure ? `${numberedName(figure.number, label)}: d${die}` : label };
    }),
  );
</script>

<Panel>
  <Summary title={ask.title} text={ask.detail} />
  {#if play.view.shown.phase === 'dice-off' && play.view.briefing.text}
    <p class="small briefing" dir="auto" data-testid="briefing">{play.view.briefing.text}</p>
  {/if}
  {#each dice as { die, figure }, place (place)}
    {#if figure}
      <p class="row-of">
        <DieFace {die} face={null} /><SideBadge side={figure.side} number={figure.number} />
        <span class="small grow">
          <b><bdi>{figure.name}</bdi>:</b>
          {figure.temporary} temporary{#if figure.peril}, <span class="peril">{perilWords(figure.peril)}</span>{/if}
        </span>
      </p>
    {/if}
  {/each}
  {#if play.view.shown.roll?.result?.label}<News view={play.view} />{/if}
  {#snippet actions()}
    <button class="button" onclick={() => (play.typing = true)}>My dice</button>
    <button class="button main" onclick={() => play.give({ do: 'chance' })}>Roll</button>
  {/snippet}
</Panel>
{#if play.typing}
  <OwnDice {dice} onroll={(faces) => play.give({ do: 'faces', faces })} onclose={() => (play.typing = false)} />
{/if}

<style>
  .briefing {
    white-space: pre-line;
  }
  .peril {
    color: var(--refuse);
  }
</style>
