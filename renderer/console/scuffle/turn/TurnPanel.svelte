<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { furthers, SITUATION_NAMES } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import AskPanel from '../../game/AskPanel.svelte';
  import type { DiceEntry } from '../../game/dice-entry.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import LastRoll from '../LastRoll.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import AwaitingResponse from './AwaitingResponse.svelte';
  import Facing from './Facing.svelte';
  import Ladder from './Ladder.svelte';
  import OutcomeEditor from './OutcomeEditor.svelte';
  import Responses from './Responses.svelte';
  import RollResult from './RollResult.svelte';
  import Towards from './Towards.svelte';
  import { TurnDraft } from './turn-draft';

  let { game, entry, plan }: { game: ScuffleGame; entry: DiceEntry; plan: TurnPlan } = $props();

  const draft = new TurnDraft(untrack(() => game));
  const { scuffle, decided } = $derived(game.now.view);
  const hero = $derived(scuffle.heroes.find(({ id }) => id === plan.command.hero));
  const situation = $derived(scuffle.rolls.find((roll) => roll.hero === hero?.id)?.situation);
  /** With no room for both dice's faces, the ladder matters more. */
  const short = new MediaQuery('max-height: 720px');
  const confirming = $derived(plan.rolled !== null && !entry.retyping);
  const inScene = $derived(scuffle.mode === 'scene');
  const callOff = () => game.act({ do: 'cancel' });

  onKey(
    'game',
    keyMap(() => ({
      enter: confirming && (() => draft.confirm()),
      escape: inScene && !entry.retyping && !plan.faces.some(Boolean) && callOff,
    })),
  );
</script>

{#if hero}
  <header class="row-of">
    <h2 class="row-of grow" data-testid="up">
      <span class="one-line">{hero.name}</span>
      <span class="rest">
        {#if situation}is <span data-situation={situation}>{SITUATION_NAMES[situation]}</span>{:else}makes a check{/if}
      </span>
    </h2>
    {#if inScene}<button class="button quiet" onclick={callOff}>
        Call it off{#if !plan.faces.some(Boolean)}<kbd>Esc</kbd>{/if}
      </button>{/if}
  </header>
  {#if !inScene}<Facing
      {scuffle}
      facing={plan.command.facing}
      onface={(facing) => draft.revise(() => ({ facing }))}
    />{/if}
  {#if plan.responses.some(furthers) || furthers(plan.response)}
    <Towards
      goals={scuffle.goals}
      chosen={plan.command.goal ?? null}
      onchoose={(goal) => draft.revise(() => ({ goal, spentOn: null }))}
    />
  {/if}
  <div class="stack scrolls grow stages">
    {#if decided && !plan.rolled}
      <p class="card row-of ends">
        <b class="grow">{decided}.</b>
        <button class="button offer" onclick={() => game.submit({ do: 'set-ending', ending: decided })}>
          End the {scuffle.mode}
        </button>
      </p>
    {/if}
    {#if situation}<Responses {plan} {draft} />{/if}
    <Ladder {plan} {draft} {hero} tags={scuffle.tags} number={situation ? 2 : 1} />
    {#if plan.rolled}
      <RollResult {game} {entry} {plan} result={plan.rolled.result} />
      {#if confirming}<OutcomeEditor
          {scuffle}
          {hero}
          {plan}
          rolled={plan.rolled}
          {draft}
          number={situation ? 3 : 2}
        />{/if}
    {:else}
      <LastRoll {entry} />
    {/if}
  </div>
  <AskPanel {entry} rollLabel="Roll the d20 and d6" oneAtATime={short.current} />
  {#if plan.response === null && !entry.retyping}
    <AwaitingResponse name={hero.name} {entry} {draft} />
  {:else if confirming}
    <button class="button main" onclick={() => draft.confirm()}>
      <Check />Confirm{situation && scuffle.waiting.length === 1 ? ` and end round ${scuffle.round}` : ''}<kbd>
        Enter
      </kbd>
    </button>
  {/if}
{/if}

<style>
  h2 {
    gap: 0.25em;
    font: var(--size-hero) / 1.15 var(--font-display);
  }
  .rest {
    white-space: nowrap;
  }
  [data-situation='pinned-down'] {
    color: var(--pinned);
  }
  [data-situation='trading-blows'] {
    color: var(--trading);
  }
  [data-situation='in-the-clear'] {
    color: var(--clear);
  }
  .stages {
    gap: clamp(5px, 6vh - 37px, 24px);
  }
  .ends {
    padding-block: 0.3em;
  }
  .main {
    flex: none;
  }
</style>
