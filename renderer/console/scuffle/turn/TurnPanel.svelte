<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { isTakenOut, SITUATION_NAMES } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import AskPanel from '../../game/AskPanel.svelte';
  import type { Entry } from '../../game/entry.svelte';
  import Given from '../../game/Given.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { ScuffleGame } from '../scuffle-game';
  import Ladder from './Ladder.svelte';
  import OutcomeEditor from './OutcomeEditor.svelte';
  import Responses from './Responses.svelte';
  import RollResult from './RollResult.svelte';
  import { TurnDraft } from './turn-draft';

  let { game, entry, plan }: { game: ScuffleGame; entry: Entry; plan: TurnPlan } = $props();

  const draft = new TurnDraft(untrack(() => game));
  const { scuffle, decided } = $derived(game.now.view);
  const hero = $derived(scuffle.heroes.find(({ id }) => id === plan.command.hero));
  const situation = $derived(scuffle.rolls.find((roll) => roll.hero === hero?.id)?.situation);
  const foes = $derived([
    ...scuffle.opponents
      .filter((each) => !isTakenOut(each) || each.id === plan.command.facing?.id)
      .map(({ id, name }) => ({ kind: 'opponent', id, name }) as const),
    ...scuffle.threats.map(({ id, name }) => ({ kind: 'threat', id, name }) as const),
  ]);
  const confirming = $derived(plan.rolled !== null && !entry.retyping);

  function face(select: HTMLSelectElement): void {
    const foe = foes.find(({ id }) => id === select.value);
    draft.revise(() => ({ facing: foe ? { kind: foe.kind, id: foe.id } : null }));
    select.blur();
  }

  onKey(
    'game',
    keyMap(() => ({ enter: confirming && (() => draft.confirm()) })),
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
    {#if foes.length > 0}
      <select
        class="button"
        aria-label="Facing"
        value={plan.command.facing?.id ?? ''}
        onchange={({ currentTarget }) => face(currentTarget)}
      >
        {#each foes as { kind, id, name } (id)}<option value={id}>
            {kind === 'threat' ? 'Threat:' : 'Facing'}
            {name}
          </option>{/each}
        <option value="">Facing nothing</option>
      </select>
    {/if}
  </header>
  <div class="stack scrolls grow stages">
    {#if decided && !plan.rolled}
      <p class="card row-of ends">
        <b class="grow">{decided}.</b>
        <button class="button offer" onclick={() => game.submit({ do: 'set-ending', ending: decided })}>
          End the scuffle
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
    {:else if entry.given.some(({ via }) => via === 'retype')}
      <p class="tokens last">
        <span class="small muted">Last roll. Click a die to retype it:</span><Given {entry} slots={entry.given} />
      </p>
    {/if}
  </div>
  <AskPanel {entry} rollLabel="Roll the d20 and d6" />
  {#if confirming}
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
  select {
    display: block;
    max-width: 36%;
    border: 0;
    text-overflow: ellipsis;
  }
  .stages {
    gap: clamp(8px, 5vh - 24px, 24px);
  }
  .ends {
    padding-block: 0.3em;
  }
  .last {
    justify-content: end;
    margin-top: auto;
    padding: 3px;
    font-size: 0.75em;
  }
  .main {
    flex: none;
  }
</style>
