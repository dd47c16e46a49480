<script lang="ts">
  import { MOST_CARRIED, mostCarried } from '#shared/armies/terms';
  import type { Side } from '#shared/battle/terms';
  import { factions } from '../../ui/factions.svelte';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import Stepper from '../shell/Stepper.svelte';
  import type { StandingArmies } from './standing-armies.svelte';

  let { armies, side, at, onclose }: { armies: StandingArmies; side: Side; at: Anchor; onclose: () => void } = $props();

  let amount = $state(3);

  function repair(by: number): void {
    void armies.change({ do: 'repair-army', side, by });
    onclose();
  }
</script>

<Popover {at} label="Repairs for {factions[side].name}" {onclose}>
  <h2 class="display">Repairs</h2>
  <p class="muted">How much is up to you. Lost units stay lost until you bring them back.</p>
  <div class="row-of">
    <Stepper
      label="Damage to repair"
      value={amount}
      min={1}
      max={Math.max(1, mostCarried(armies.view.houseRules))}
      onchange={(to) => (amount = to)}
    />
    <button class="button offer grow" onclick={() => repair(amount)}>Repair {amount} on each</button>
    <button class="button" onclick={() => repair(MOST_CARRIED)}>Repair fully</button>
  </div>
</Popover>
