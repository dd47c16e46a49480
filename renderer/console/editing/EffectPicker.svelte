<script lang="ts" module>
  /** Whose effect it is, which settles whom it can reach. */
  export type EffectOf = 'doubles' | 'unit-event' | 'scenario-event';
</script>

<script lang="ts">
  import { formatEffect, readEffect } from '#shared/battle/effect-cells';
  import { EFFECT_KINDS, EFFECTS, isSized } from '#shared/battle/effect-table';
  import { describeEffect } from '#shared/battle/effects';
  import type { Effect, Whom } from '#shared/battle/model';
  import { PRINTED } from '#shared/battle/rule-numbers';
  import { TYPE_NAMES, UNIT_TYPES, type UnitType } from '#shared/battle/terms';
  import { DICE, parseDie } from '#shared/dice';
  import { meansNothing, tidyText } from '#shared/troops/text';
  import { capitalise, sentence, withArticle } from '#shared/words';
  import { factions } from '../../ui/factions.svelte';
  import Stepper from '../shell/Stepper.svelte';

  let { effect: shown, of, onchange }: { effect: Effect; of: EffectOf; onchange: (effect: Effect) => void } = $props();

  const reachNames: Record<Whom['who'], string> = $derived({
    target: 'The target',
    nearby: `All within ${PRINTED.nearbyCm} cm of the target`,
    self: 'The unit itself',
    friend: 'A friend',
    enemy: 'An enemy',
    red: `${capitalise(withArticle(factions.red.tag))} unit`,
    blue: `${capitalise(withArticle(factions.blue.tag))} unit`,
  });
  const CHOSEN = ['friend', 'enemy', 'red', 'blue'] as const;
  const REACHES: Record<EffectOf, Whom['who'][]> = {
    doubles: ['target', 'nearby', 'self', ...CHOSEN],
    'unit-event': ['self', ...CHOSEN],
    'scenario-event': [...CHOSEN],
  };

  const whom = $derived<Whom>(shown.kind === 'note' ? { who: 'enemy', types: [...UNIT_TYPES] } : shown.whom);
  const types = $derived('types' in whom ? whom.types : [...UNIT_TYPES]);

  function setKind(kind: Effect['kind']): void {
    if (kind === 'note') onchange({ kind, text: capitalise(describeEffect(shown, factions)) });
    else if (!isSized(kind)) onchange({ kind, whom });
    else onchange({ kind, amount: 'amount' in shown ? shown.amount : 1, whom });
  }

  function setWhom(who: Whom['who'], among: UnitType[]): void {
    if (shown.kind === 'note') return;
    const isFixed = who === 'self' || who === 'target' || who === 'nearby';
    onchange({ ...shown, whom: isFixed ? { who } : { who, types: among } });
  }

  function toggle(type: UnitType): void {
    const among = UNIT_TYPES.filter((each) => types.includes(each) !== (each === type));
    if (among.length > 0) setWhom(whom.who, among);
  }

  function setNote(field: HTMLTextAreaElement): void {
    const text = tidyText(field.value);
    const read = readEffect(text, of === 'doubles' ? of : 'event');
    if (meansNothing(text)) field.value = formatEffect(shown);
    else if (read.kind === 'note' || REACHES[of].includes(read.whom.who)) onchange(read);
    else onchange({ kind: 'note', text });
  }
</script>

<div class="stack" role="group" aria-label="Effect">
  <div class="row-of">
    <select class="field" aria-label="What happens" bind:value={() => shown.kind, setKind}>
      {#each EFFECT_KINDS as kind (kind)}<option value={kind}>{EFFECTS[kind].label}</option>{/each}
      <option value="note">A note, applied by hand</option>
    </select>
    {#if 'amount' in shown}
      {const { kind, amount } = $derived(shown)}
      <select
        class="field size"
        aria-label="How much"
        value={typeof amount === 'number' ? 'fixed' : `d${amount.die}`}
        onchange={({ currentTarget }) => {
          const die = parseDie(currentTarget.value);
          onchange({ kind, whom, amount: die ? { die } : 1 });
        }}
      >
        <option value="fixed">Fixed</option>
        {#each DICE as die (die)}<option value="d{die}">d{die}</option>{/each}
      </select>
      {#if typeof amount === 'number'}
        <Stepper label="Amount" value={amount} min={1} onchange={(amount) => onchange({ kind, whom, amount })} />
      {/if}
    {/if}
  </div>
  {#if shown.kind === 'note'}
    <textarea
      class="field"
      aria-label="Note"
      rows="3"
      maxlength="20000"
      dir="auto"
      value={shown.text}
      onchange={({ currentTarget }) => setNote(currentTarget)}></textarea>
    <p class="small muted">The app shows you this when it triggers, and changes nothing itself.</p>
  {:else}
    <select class="field" aria-label="To whom" bind:value={() => whom.who, (who) => setWhom(who, types)}>
      {#each new Set([...REACHES[of], whom.who]) as who (who)}<option value={who}>{reachNames[who]}</option>{/each}
    </select>
    {#if 'types' in whom}
      <div class="segments" role="group" aria-label="Of which types">
        {#each UNIT_TYPES as type (type)}
          <button type="button" class="button" aria-pressed={types.includes(type)} onclick={() => toggle(type)}>
            {capitalise(TYPE_NAMES[type])}
          </button>
        {/each}
      </div>
    {/if}
    <p class="tokens" aria-live="polite" data-testid="effect-meaning">
      <b>{sentence(describeEffect(shown, factions).replace(/^(?!d\d)./, capitalise))}</b>
      <span class="chip" title="As a spreadsheet’s cell holds it">{formatEffect(shown)}</span>
    </p>
  {/if}
</div>

<style>
  .size {
    width: 6em;
    flex: none;
  }
  textarea {
    padding-block: 0.4em;
    resize: none;
  }
</style>
