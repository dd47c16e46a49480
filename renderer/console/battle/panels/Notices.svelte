<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { does } from '#shared/battle/factions';
  import { isMission } from '#shared/battle/goals';
  import { enemyOf, SIDES } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import { perilWords } from '../../../ui/figure-words';
  import HouseMark from '../../../ui/HouseMark.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { onTableIn, type BattleGame } from '../battle-game';

  let { game }: { game: BattleGame } = $props();

  const { view } = $derived(game.now);
  const { battle, progress } = $derived(view);
  const stuck = $derived(SIDES.filter((side) => !progress[side].possible));
  const turnsLeft = $derived(battle.turn > 0 && !battle.overtime && (battle.rules.turnLimit ?? Infinity) - battle.turn);
  const atRisk = $derived(battle.phase === 'recovery' ? [] : onTableIn(view).filter(({ peril }) => peril));
  const hasBegun = $derived(battle.turn > 0);
  /** The notes are whole for reading before the first turn, and then fold to leave room for the play. */
  let isOpen = $derived(!hasBegun);
</script>

<div class="notices stack">
  {#if view.scene.house}<div class="small muted"><HouseMark house={view.scene.house} /></div>{/if}
  {#if battle.notes}
    <section class="card secret" data-testid="secret-notes">
      <button class="row-of secret-text" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        <EyeOff /><b class="grow">Only you see this</b>{#if isOpen}<ChevronUp />{:else}<ChevronDown />{/if}
      </button>
      <p class={isOpen ? 'notes' : 'one-line'} dir="auto">{battle.notes}</p>
    </section>
  {/if}
  {#each view.notes as note, index (index)}
    <section class="warning">
      <h3>Apply by hand</h3>
      <p>{note}</p>
    </section>
  {/each}
  {#if turnsLeft === 0 || turnsLeft === 1}
    <section class="card" data-testid="last-turn">
      <h3>{factions[battle.side].whose} last turn</h3>
      <p>The battle is judged when turn {battle.rules.turnLimit} ends.</p>
    </section>
  {/if}
  {#each stuck as side (side)}
    {const other = $derived(enemyOf(side))}
    <section class="warning stack" data-testid="cannot-win">
      <div>
        <h3>{factions[side].name} can no longer win</h3>
        <p>
          Too few units are left. {#if progress[other].possible}It is a draw unless {does(factions[other], 'reaches')}
            {progress[other].need}.{/if}
        </p>
      </div>
      {#if isMission(progress[side]) && side === 'blue' && !battle.options.redWinsWhenBlueCannot}
        <button
          class="button"
          onclick={() => game.submit({ do: 'set-options', changes: { redWinsWhenBlueCannot: true } })}
        >
          Let {factions.red.name} win now <span class="chip">Option</span>
        </button>
      {/if}
    </section>
  {/each}
  {#if atRisk.length > 0}
    <section class="card stack" data-testid="peril">
      <h3 class="caption">At their next recovery</h3>
      {#each atRisk as { id, side, number, name, peril } (id)}
        <p class="row-of"><SideBadge {side} {number} /><span><b>{name}:</b> {peril && perilWords(peril)}.</span></p>
      {/each}
    </section>
  {/if}
</div>

<style>
  [aria-expanded] {
    width: 100%;
    min-height: 24px;
    text-align: start;
  }
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .notices {
    margin-top: auto;
  }
</style>
