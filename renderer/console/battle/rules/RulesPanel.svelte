<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import Zap from '@lucide/svelte/icons/zap';
  import { unitTag } from '#shared/battle/factions';
  import type { SpecialRule } from '#shared/battle/model';
  import { unitName } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import { newRule } from '../../rules/names';
  import RuleEditor from '../../rules/RuleEditor.svelte';
  import RuleSentence from '../../rules/RuleSentence.svelte';
  import type { Anchor } from '../../shell/anchor';
  import { isDryRun } from '../../shell/half-typed';
  import Popover from '../../shell/Popover.svelte';
  import type { BattleGame } from '../battle-game';
  import AreasInPlay from './AreasInPlay.svelte';
  import ReservesInPlay from './ReservesInPlay.svelte';
  import { fire } from './scripted';
  import StandingUnits from './StandingUnits.svelte';

  let { game, at, onclose, ondraw }: { game: BattleGame; at: Anchor; onclose: () => void; ondraw: () => void } =
    $props();

  /** Nothing reaches the battle, or its log, until it is saved. */
  let editing = $state.raw<SpecialRule | null>(null);
  const { battle } = $derived(game.now.view);
  const rules = $derived(battle.specialRules ?? []);
  const units = $derived(
    battle.units.map((unit) => ({
      value: unit.role ?? unit.id,
      label: `${unitName(unit)} (${unitTag(factions[unit.side], unit.number)})`,
    })),
  );

  /** A timed rule that is put off to a turn still to come is armed again. */
  async function save(rule: SpecialRule): Promise<void> {
    const before = rules.find(({ id }) => id === rule.id)?.when;
    const isPutOff =
      rule.when.is === 'turn' &&
      rule.when.turn > battle.turn &&
      (before?.is !== 'turn' || before.turn !== rule.when.turn);
    await (isPutOff ? rearm(rule) : game.submit({ do: 'set-rule', rule }));
    editing = null;
  }

  function rearm(spent: SpecialRule): Promise<boolean> {
    const rule = { ...spent };
    delete rule.spent;
    return game.submit({ do: 'set-rule', rule });
  }

  async function remove({ id }: SpecialRule): Promise<void> {
    await game.submit({ do: 'remove-rule', rule: id });
    editing = null;
  }

  const isPast = ({ when }: SpecialRule) => when.is === 'turn' && when.turn <= battle.turn;
</script>

<Popover {at} label="Scenario rules" {onclose}>
  {#if editing}
    {const rule = $derived(editing)}
    <div class="card row-of"><RuleSentence setting={battle} {rule} /></div>
    <RuleEditor
      setting={battle}
      {rule}
      {units}
      nextTurn={battle.turn + 1}
      onchange={(changed) => isDryRun() || (editing = changed)}
    />
    <div class="row-of">
      {#if rules.some(({ id }) => id === rule.id)}<button class="button quiet" onclick={() => remove(rule)}>
          <Trash />Remove
        </button>{/if}
      <button class="button grow" onclick={() => (editing = null)}>Cancel</button>
      <button class="button grow offer" onclick={() => save(rule)}>Save the rule</button>
    </div>
  {:else}
    <h2 class="caption">Scenario rules</h2>
    <ul class="stack">
      {#each rules as rule (rule.id)}
        <li class="card stack" data-testid="rule">
          <RuleSentence setting={battle} {rule} />
          <div class="row-of actions">
            <button
              class="button grow"
              disabled={battle.turn === 0 || battle.result !== null}
              onclick={() => (void fire(game, rule), onclose())}
            >
              <Zap />{rule.spent ? 'Fire again' : 'Fire now'}
            </button>
            {#if !rule.spent}
              <button class="button grow" onclick={() => game.submit({ do: 'skip-rule', rule: rule.id })}>Skip</button>
            {:else if !isPast(rule)}
              <button class="button grow" onclick={() => rearm(rule)}>Restore</button>
            {/if}
            <button class="button grow" onclick={() => (editing = rule)}>Edit</button>
          </div>
        </li>
      {/each}
    </ul>
    <button class="button" onclick={() => (editing = newRule(battle))}><Plus />Add a rule</button>
    <ReservesInPlay {game} />
    <StandingUnits {game} />
    <AreasInPlay {game} {ondraw} />
  {/if}
</Popover>

<style>
  .actions {
    --control: 1.9em;
    gap: var(--space-1);
  }
  li {
    gap: 6px;
    padding-block: 0.5em;
  }
</style>
