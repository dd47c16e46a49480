<script lang="ts">
  // The standing armies' units that are not in the battle, to be brought on while it is under way.
  import type { Muster } from '#shared/armies/views';
  import type { Mustered } from '#shared/battle/model';
  import { SIDES, type Side } from '#shared/battle/terms';
  import type { Pose } from '#shared/geometry/points';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { ask } from '../../shell/client';
  import type { BattleGame } from '../battle-game';

  /** With no place given, a unit comes on in its side's zone. */
  let { game, at, hidden, onfield }: { game: BattleGame; at?: Pose; hidden?: boolean; onfield?: () => void } = $props();

  let muster = $state.raw<Muster>();
  const offers = $derived(
    game.now.view.setUp
      ? []
      : SIDES.flatMap(
          (side) => muster?.offers[side].filter(({ barred }) => !barred).map(({ unit }) => ({ side, unit })) ?? [],
        ),
  );

  function field(side: Side, unit: Mustered): void {
    void game.submit({ do: 'field-unit', side, ...unit, ...(at && { at }), ...(hidden && { hidden }) });
    onfield?.();
  }

  $effect(() => {
    void game.now;
    void ask('battle.muster', {}).then((mustered) => (muster = mustered));
  });
</script>

{#if offers.length > 0}
  <h2 class="caption">Bring on a standing unit</h2>
  <div class="tokens">
    {#each offers as { side, unit } (unit.veteran.id)}
      <button class="token" aria-label="Bring on {unit.veteran.name}" onclick={() => field(side, unit)}>
        <SideBadge {side} /><bdi>{unit.veteran.name}</bdi>
      </button>
    {/each}
  </div>
{/if}
