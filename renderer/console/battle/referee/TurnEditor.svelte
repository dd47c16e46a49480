<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { does } from '#shared/battle/factions';
  import type { BattleCommand } from '#shared/battle/commands';
  import { SIDES } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import type { Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import SideLabel from '../SideLabel.svelte';
  import type { BattleGame } from '../battle-game';
  import { PHASE_NAMES, TURN_PHASES } from '../../../ui/phases';
  import OptionsForm from '../set-up/OptionsForm.svelte';

  let { game, at, onclose }: { game: BattleGame; at: Anchor; onclose: () => void } = $props();

  const outcomes = $derived([
    ['red', does(factions.red, 'wins')],
    ['blue', does(factions.blue, 'wins')],
    ['draw', 'A draw'],
  ] as const);
  const { battle } = $derived(game.now.view);

  function choose(command: BattleCommand): void {
    void game.submit(command);
    onclose();
  }
</script>

<Popover {at} label="The referee’s say" {onclose}>
  {#if battle.phase !== 'set-up'}
    <h2 class="caption">Hand play to</h2>
    {#each SIDES as side (side)}
      <div class="row-of">
        <SideLabel {side} />
        <div class="segments grow">
          {#each TURN_PHASES as phase (phase)}
            <button
              class="button"
              aria-label="{factions[side].whose} {phase} phase"
              aria-pressed={battle.side === side && battle.phase === phase}
              onclick={() => choose({ do: 'set-turn', side, phase })}
            >
              {PHASE_NAMES[phase]}
            </button>
          {/each}
        </div>
      </div>
    {/each}
    <h2 class="caption">End the battle</h2>
    <div class="segments wrapping">
      {#each outcomes as [outcome, label] (outcome)}
        <button
          class="button"
          aria-pressed={battle.result?.outcome === outcome}
          onclick={() => choose({ do: 'set-result', outcome })}
        >
          {label}
        </button>
      {/each}
    </div>
    <button class="button" disabled={battle.drawn.length === 0} onclick={() => choose({ do: 'reshuffle' })}>
      <Shuffle />Reshuffle the deck ({battle.drawn.length} out)
    </button>
  {/if}
  <OptionsForm
    rules={battle.rules}
    options={battle.options}
    offersFog={battle.options.doubleBlind === true}
    onchange={(changes) => game.submit({ do: 'set-options', changes })}
  />
</Popover>
