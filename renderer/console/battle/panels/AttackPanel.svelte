<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Attack } from '#shared/battle/commands';
  import { describeEffect } from '#shared/battle/effects';
  import type { Unit } from '#shared/battle/model';
  import { bonusFor, numbersOf } from '#shared/battle/rule-numbers';
  import { damageOf, isVeteran, TYPE_NAMES, unitName } from '#shared/battle/terms';
  import { figureIn, type AttackPlan } from '#shared/battle/views';
  import { count, list } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Objection from '../../game/Objection.svelte';
  import { unitIn, type BattleGame } from '../battle-game';
  import CoverQuestion from '../tape/CoverQuestion.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import Badges from './Badges.svelte';
  import Odds from './Odds.svelte';

  let { game, tools, attack, plan }: { game: BattleGame; tools: Toolbox; attack: Attack; plan: AttackPlan } = $props();

  const { view } = $derived(game.now);
  const numbers = $derived(numbersOf(view.battle));
  const target = $derived(unitIn(view, attack.target));
  const primary = $derived(unitIn(view, attack.primary));
  const waived = $derived(game.now.play.pending?.waived.map(({ title }) => title) ?? []);

  function doublesOf({ id, profile }: Unit): string {
    if (figureIn(view, id)?.crippled) return 'crippled: no doubles effect';
    return profile.doubles ? `doubles: ${describeEffect(profile.doubles, factions)}` : 'no doubles effect';
  }
</script>

{#snippet who({ side, number, ...unit }: Unit, facts: string)}
  <SideBadge {side} {number} />
  <div class="grow">
    <h3>{unitName(unit)}</h3>
    <p class="small muted">{facts}</p>
  </div>
{/snippet}

{#if target && primary}
  <section class="card stack" data-testid="attack">
    <div class="row-of target">
      {@render who(
        target,
        `Target · ${TYPE_NAMES[target.profile.type]} · ${damageOf(target)} damage · recovers d${target.profile.recovery}${isVeteran(target) ? ' (veteran)' : ''}`,
      )}
      {#if plan.cover > 0}<span class="small muted">cover</span><b class="display refuse-text">
          −{plan.cover}
        </b>{:else}<Crosshair />{/if}
    </div>
    <div class="row-of">
      {@render who(primary, `Primary · ${doublesOf(primary)}`)}
      <b class="display go-text">{plan.dice}</b>
    </div>
    <div class="row-of support">
      {#if attack.support.length > 0}<Badges {view} ids={attack.support} onpick={(id) => tools.select.click(id)} />{/if}
      <span class="grow small muted">
        {#if attack.support.length > 0}{count(
            attack.support.length,
            'supporter',
          )}{:else if plan.mostSupport.length > 0}Click friends to support{:else}No friend can join{/if}
      </span>
      {#if plan.mostSupport.length > attack.support.length}
        <button class="button offer" onclick={() => tools.select.addMostSupport()}>
          {view.battle.tape ? 'All' : 'Most'}: {plan.mostSupport.length}<kbd>S</kbd>
        </button>
      {/if}
      {#if attack.support.length > 0}<b class="display go-text">+{bonusFor(numbers, attack.support.length)}</b>{/if}
    </div>
    {#if view.battle.tape && view.battle.options.cover > 0}<CoverQuestion {game} {target} />{/if}
    {#if waived.length > 0}<p class="small refuse-text">Allowed anyway: {list([...new Set(waived)])}.</p>{/if}
  </section>
  <Objection {game} />
  <Odds odds={plan.odds} cripplesAt={numbers.crippledAt - damageOf(target)} chart={!game.objection} />
{/if}

<style>
  section {
    gap: 0.4em;
    padding-block: 0.55em;
  }
  .target {
    padding-bottom: 0.4em;
    border-bottom: 1px solid var(--line);
  }
  .support {
    --control: 1.9em;
    min-height: 1.9em;
  }
</style>
