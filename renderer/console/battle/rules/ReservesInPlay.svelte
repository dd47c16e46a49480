<script lang="ts">
  import type { Unit } from '#shared/battle/model';
  import { unitName } from '#shared/battle/terms';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { BattleGame } from '../battle-game';

  let { game }: { game: BattleGame } = $props();

  const { units, overdue = [] } = $derived(game.now.view.battle);
  const groups = $derived(
    Map.groupBy(
      units.filter(({ status }) => status === 'reserve'),
      ({ group }) => group ?? 'In no group',
    ),
  );
  const bringOn = (those: Unit[]) => game.submit({ do: 'bring-on', units: those.map(({ id }) => id) });
</script>

{#if groups.size > 0}<h2 class="caption">In reserve</h2>{/if}
{#each groups as [group, members] (group)}
  <section class="card stack" data-testid="group">
    <div class="row-of">
      <b class="grow one-line" dir="auto">{group}</b>
      <button class="button" onclick={() => bringOn(members)}>Bring {members.length > 1 ? 'them all' : 'it'} on</button>
    </div>
    <div class="tokens">
      {#each members as unit (unit.id)}
        <button
          class="token"
          aria-label="Bring on {unitName(unit)}"
          title="Bring on this one alone"
          onclick={() => bringOn([unit])}
        >
          <SideBadge side={unit.side} /><bdi>{unitName(unit)}</bdi>
          {#if overdue.includes(unit.id)}<span class="refuse-text">no room yet</span>{/if}
        </button>
      {/each}
    </div>
  </section>
{/each}
