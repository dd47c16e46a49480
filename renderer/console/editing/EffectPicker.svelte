<script lang="ts" module>
  /** Whose effect it is, which settles whom it can reach. */
  export type EffectOf = 'doubles' | 'unit-event' | 'scenario-event' | 'rule' | 'enter-rule';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatEffect, readEffect } from '#shared/battle/effect-cells';
  import { EFFECT_KINDS, EFFECTS } from '#shared/battle/effect-table';
  import { describeEffect } from '#shared/battle/effects';
  import type { Effect, Whom } from '#shared/battle/model';
  import { PRINTED } from '#shared/battle/rule-numbers';
  import { UNIT_TYPES, type UnitType } from '#shared/battle/terms';
  import { DICE, parseDie } from '#shared/dice';
  import { meansNothing, tidyName, tidyText } from '#shared/troops/text';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise, sentence, withArticle } from '#shared/words';
  import { LONGEST_NAME } from '#shared/names';
  import { factions } from '../../ui/factions.svelte';
  import { onTyped, type Typed } from '../shell/half-typed';
  import Stepper from '../shell/Stepper.svelte';
  import { asKind, whomOf } from './effect-kinds';
  import { asNamed } from '../rules/names';
  import NameSelect from '../rules/NameSelect.svelte';
  import TypeToggles from './TypeToggles.svelte';

  interface Props {
    effect: Effect;
    of: EffectOf;
    /** The scenario's. A troop belongs to none, so for its event an area's name is typed. */
    areas?: readonly string[];
    /** In place of the choice of what happens, for a rule, which has more to choose from. */
    kinds?: Snippet;
    onchange: (effect: Effect) => void;
  }

  let { effect: shown, of, areas, kinds, onchange }: Props = $props();

  type Reach = Exclude<Whom['who'], 'every'> | 'every red' | 'every blue';

  const reachNames: Record<Reach, string> = $derived({
    target: 'The target',
    nearby: `All within ${shownLength(PRINTED.nearbyCm)} of the target`,
    self: 'The unit itself',
    friend: 'A friend',
    enemy: 'An enemy',
    red: `${capitalise(withArticle(factions.red.tag))} unit`,
    blue: `${capitalise(withArticle(factions.blue.tag))} unit`,
    entering: 'The unit that enters',
    'all in': 'All in an area',
    'every red': `Every ${factions.red.tag} unit`,
    'every blue': `Every ${factions.blue.tag} unit`,
  });
  const CHOSEN = ['friend', 'enemy', 'red', 'blue'] as const;
  const MANY = ['all in', 'every red', 'every blue'] as const;
  const REACHES: Record<EffectOf, Reach[]> = {
    doubles: ['target', 'nearby', 'self', ...CHOSEN],
    'unit-event': ['self', ...CHOSEN, ...MANY],
    'scenario-event': [...CHOSEN, ...MANY],
    rule: [...MANY, ...CHOSEN],
    'enter-rule': ['entering', ...MANY, ...CHOSEN],
  };

  const reachOf = (whom: Whom): Reach => (whom.who === 'every' ? `every ${whom.side}` : whom.who);
  const whom = $derived(whomOf(shown));
  const types = $derived('types' in whom ? whom.types : [...UNIT_TYPES]);

  function whomFor(who: Reach, among: UnitType[]): Whom {
    if (who === 'all in') return { who, area: areas?.[0] ?? 'The objective' };
    if (who === 'every red' || who === 'every blue')
      return { who: 'every', side: who === 'every red' ? 'red' : 'blue', types: among };
    return who === 'self' || who === 'target' || who === 'nearby' || who === 'entering'
      ? { who }
      : { who, types: among };
  }

  function setWhom(to: Whom): void {
    if (shown.kind !== 'note') onchange({ ...shown, whom: to });
  }

  const setArea = (area: string) => setWhom({ who: 'all in', area });

  function setNote(field: Typed): void {
    const text = tidyText(field.value);
    const read = readEffect(text, of === 'doubles' ? of : kinds ? 'rule' : 'event');
    if (meansNothing(text)) field.value = formatEffect(shown);
    else if (read.kind === 'note' || REACHES[of].includes(reachOf(read.whom))) onchange(read);
    else onchange({ kind: 'note', text });
  }
</script>

<div class="stack" role="group" aria-label="Effect">
  <div class="row-of">
    {#if kinds}{@render kinds()}{:else}
      <select
        class="field"
        aria-label="What happens"
        bind:value={() => shown.kind, (kind) => onchange(asKind(shown, kind, factions))}
      >
        {#each EFFECT_KINDS as kind (kind)}<option value={kind}>{EFFECTS[kind].label}</option>{/each}
        <option value="note">A note, applied by hand</option>
      </select>
    {/if}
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
      {@attach onTyped(setNote)}></textarea>
    <p class="small muted">The app shows you this when it triggers, and changes nothing itself.</p>
  {:else}
    <div class="row-of">
      <select
        class="field"
        aria-label="To whom"
        bind:value={() => reachOf(whom), (who) => setWhom(whomFor(who, types))}
      >
        {#each new Set([...REACHES[of], reachOf(whom)]) as who (who)}<option value={who}>
            {reachNames[who]}
          </option>{/each}
      </select>
      {#if whom.who === 'all in' && areas}
        <NameSelect label="In which area" value={whom.area} among={asNamed(areas)} onchange={setArea} />
      {:else if whom.who === 'all in'}
        {const { area } = $derived(whom)}
        <input
          class="field"
          aria-label="In which area"
          maxlength={LONGEST_NAME}
          dir="auto"
          value={area}
          {@attach onTyped((field) => setArea((field.value = tidyName(field.value) || area)))}
        />
      {/if}
    </div>
    {#if 'types' in whom}
      <TypeToggles label="Of which types" {types} onchange={(among) => setWhom(whomFor(reachOf(whom), among))} />
    {/if}
    {#if !kinds}
      <p class="tokens" aria-live="polite" data-testid="effect-meaning">
        <b>{sentence(describeEffect(shown, factions).replace(/^(?!d\d)./, capitalise))}</b>
        <span class="chip" title="As a spreadsheet’s cell holds it">{formatEffect(shown)}</span>
      </p>
    {/if}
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
