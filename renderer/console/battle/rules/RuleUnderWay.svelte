<script lang="ts">
  import RuleSentence from '../../rules/RuleSentence.svelte';
  import type { BattleGame } from '../battle-game';

  let { game }: { game: BattleGame } = $props();

  const { battle } = $derived(game.now.view);
  const rule = $derived(battle.specialRules?.find(({ id }) => id === battle.due?.[0]?.rule));
</script>

{#if rule}
  <section class="card row-of" data-testid="rule-under-way">
    <RuleSentence setting={battle} {rule} />
    <button
      class="button"
      title="Pass over it this time"
      onclick={() => game.submit({ do: 'skip-rule', rule: rule.id })}
    >
      Skip it
    </button>
  </section>
{/if}
