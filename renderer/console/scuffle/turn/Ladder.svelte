<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Hero, Step, Tag } from '#shared/scuffle/model';
  import { edgesOf } from '#shared/scuffle/sheets';
  import { DIFFICULTIES } from '#shared/scuffle/terms';
  import type { TurnPlan } from '#shared/scuffle/views';
  import { capitalise, percent } from '#shared/words';
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped, type Typed } from '../../shell/half-typed';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import Stage from './Stage.svelte';
  import type { TurnDraft } from './turn-draft';

  let {
    plan,
    draft,
    hero,
    tags,
    number,
  }: { plan: TurnPlan; draft: TurnDraft; hero: Hero; tags: Tag[]; number: number } = $props();

  const { steps, modifier } = $derived(plan.command);
  const rung = $derived(DIFFICULTIES.indexOf(plan.difficulty));

  /** Each keeps its place whether it is taken or not, so that nothing moves under the pointer. */
  const choices = $derived.by(() => {
    const all: Step[] = [
      ...edgesOf(hero),
      ...tags.map(({ name, twist }) => ({ name, shift: twist === 'snag' ? 1 : -1 })),
      ...hero.conditions.map((name) => ({ name, shift: 1 })),
      { name: 'Good idea', shift: -1 },
      ...steps,
    ];
    return [...new Map(all.map((step) => [step.name, step])).values()];
  });

  function take(field: Typed, shift: number): void {
    const name = field.value.trim();
    field.value = '';
    if (name) draft.toggle({ name, shift });
  }

  function typed({ key, shiftKey, currentTarget: field }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === 'Escape') {
      field.value = '';
      field.dispatchEvent(new Event('input'));
    }
    if (key !== 'Enter') return;
    take(field, shiftKey ? 1 : -1);
    field.blur();
  }

  onKey(
    'game',
    keyMap(() => ({
      k: () => choices[0] && draft.toggle(choices[0]),
      arrowleft: rung > 0 && (() => draft.setHeight(rung - 1)),
      arrowright: rung < DIFFICULTIES.length - 1 && (() => draft.setHeight(rung + 1)),
    })),
  );
</script>

{#snippet reason({ name, shift, harm }: Step)}
  {#if shift < 0}<ArrowDown aria-label="Easier:" />{:else}<ArrowUp aria-label="Harder:" />{/if}
  <span class="one-line">{name}</span>{Math.abs(shift) > 1 ? `×${Math.abs(shift)}` : ''}
  {#if harm}<span class="small">{harm} Harm</span>{/if}
{/snippet}

<Stage {number} title="How hard is it?">
  {#snippet aside()}<span data-testid="risk">{plan.risk}</span>{/snippet}
  <div class="tokens steps" role="group" aria-label="Steps">
    <span class="muted small">From Tricky:</span>
    {#each plan.given as step, index (index)}<span class="button given">{@render reason(step)}</span>{/each}
    {#each choices as step (step.name)}
      <button
        class="button"
        title={step.name}
        aria-pressed={steps.some(({ name }) => name === step.name)}
        onclick={() => draft.toggle(step)}
      >
        {@render reason(step)}
      </button>
    {/each}
    <input
      class="field"
      maxlength={LONGEST_NAME}
      dir="auto"
      aria-label="Another advantage"
      placeholder="Other…"
      title="Enter: a step easier. Shift+Enter: a step harder."
      onkeydown={typed}
      {@attach onTyped((field) => take(field, -1))}
    />
  </div>
  <div class="row-of">
    <div class="segments grow rungs" role="group" aria-label="Difficulty">
      {#each plan.rungs as { difficulty, needed, chance }, index (difficulty)}
        <button class="button" aria-pressed={index === rung} onclick={() => draft.setHeight(index)}>
          <span class="name">{capitalise(difficulty)} {needed}+</span>
          {percent(chance)}
        </button>
      {/each}
    </div>
    <span class="modifier">
      <Stepper
        label="Modifier to the d20"
        value={modifier}
        min={-20}
        max={20}
        onchange={(value) => draft.revise(() => ({ modifier: value }))}
      />
      <span class="muted">d20 modifier</span>
    </span>
  </div>
</Stage>

<style>
  .steps {
    --control: 2em;
    font-size: 0.93em;
  }
  .steps .button {
    max-width: 19em;
    gap: 0.25em;
    padding: 0 0.6em 0 0.4em;
  }
  .given {
    background: none;
    box-shadow: inset 0 0 0 1px var(--go);
    color: var(--go);
  }
  .field {
    width: 6em;
    max-width: 14em;
    flex: 1 1 auto;
  }
  .rungs > .button {
    min-height: 2.9em;
    flex: 1 1 0;
    justify-content: space-between;
    padding: 0 0.7em;
    background: var(--card);
    color: var(--text-2);
  }
  .rungs > [aria-pressed='true'] {
    background: var(--go);
    color: var(--ink);
  }
  .name {
    font: 1.35em var(--font-display);
  }
  .modifier {
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: var(--size-caption);
  }
  @media (max-width: 1240px) {
    .name {
      font-size: 1.05em;
    }
  }
  @media (max-width: 1100px) {
    .rungs > .button {
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0;
    }
  }
</style>
