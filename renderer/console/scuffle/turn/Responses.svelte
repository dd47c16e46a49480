<script lang="ts">
  import { RESPONSE_MEANINGS, RESPONSE_NAMES, strikes, type Response } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import InlineText from '../../shell/InlineText.svelte';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import Stage from './Stage.svelte';
  import type { TurnDraft } from './turn-draft';

  let { plan, draft }: { plan: TurnPlan; draft: TurnDraft } = $props();

  const { spentOn, goal } = $derived(plan.command);
  // A response that the referee allowed anyway is listed with those that the situation allows.
  const offered = $derived([...new Set([...plan.responses, ...(plan.response ? [plan.response] : [])])]);
  const respond = (response: Response) => () => draft.revise(() => ({ response }));
  const spend = (on: string | null) => draft.revise(() => ({ spentOn: on, goal: null }));

  onKey(
    'game',
    keyMap(() => ({
      d: respond('defend'),
      c: respond('counter'),
      b: respond('both'),
      a: respond('act'),
      s: strikes(plan.response) && (() => spend(spentOn === null ? '' : null)),
    })),
  );
</script>

<Stage number={1} title="The response">
  {#snippet aside()}
    {#if strikes(plan.response)}
      <span class="spend">Spend the strike on</span>
      <span class="segments spend">
        <button class="button" aria-pressed={spentOn === null && !goal} onclick={() => spend(null)}>Harm</button>
        <button class="button" aria-pressed={spentOn !== null} onclick={() => spend(spentOn ?? '')}>
          Something else<kbd>S</kbd>
        </button>
      </span>
      {#if spentOn !== null}<span class="what">
          <InlineText
            label="What the strike is spent on"
            placeholder="saving a friend"
            value={spentOn}
            onchange={spend}
          />
        </span>{/if}
    {/if}
  {/snippet}
  <div class="responses" role="group" aria-label="Responses">
    {#each offered as response (response)}
      <button
        class={['button', { brief: plan.rolled }]}
        title={RESPONSE_MEANINGS[response]}
        aria-pressed={response === plan.response}
        onclick={respond(response)}
      >
        <span class="grow">
          <b>{RESPONSE_NAMES[response]}</b><span class="small muted">{RESPONSE_MEANINGS[response]}</span>
        </span>
        <kbd>{RESPONSE_NAMES[response].charAt(0)}</kbd>
      </button>
    {/each}
  </div>
</Stage>

<style>
  .spend {
    --control: 1.7em;
    color: var(--text);
    font-size: 0.93em;
    white-space: nowrap;
  }
  .what {
    display: flex;
    width: 11em;
    border-radius: var(--radius-chip);
    border: 1px solid var(--edge);
    color: var(--text);
  }
  .responses {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .responses .button {
    padding: 0.55em 0.85em;
    border-radius: var(--radius-card);
    text-align: left;
    white-space: normal;
  }
  b {
    display: block;
    font-size: var(--size-lead);
  }
  .small {
    font-weight: 400;
  }
  @media (max-height: 860px) {
    .responses .brief {
      padding-block: 0;
    }
    .brief .small {
      display: none;
    }
  }
  @media (max-height: 720px) {
    .responses .button {
      padding-block: 0;
    }
    .small {
      display: none;
    }
  }
</style>
