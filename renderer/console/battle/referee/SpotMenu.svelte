<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { troopNamed, troopsInPlay } from '#shared/battle/roster-copy';
  import type { BattleCommand } from '#shared/battle/commands';
  import { SIDES } from '#shared/battle/terms';
  import { consecutive, spotOn, type Point } from '#shared/geometry/points';
  import { distanceToSegment } from '#shared/geometry/segments';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import Miniature from '../../../ui/Miniature.svelte';
  import type { Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import type { BattleGame } from '../battle-game';
  import AreasInPlay from '../rules/AreasInPlay.svelte';
  import RefereeLinks from '../rules/RefereeLinks.svelte';
  import StandingUnits from '../rules/StandingUnits.svelte';
  import HiddenRecruits from '../set-up/HiddenRecruits.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';

  interface Props {
    game: BattleGame;
    tools: Toolbox;
    spot: Point;
    at: Anchor;
    onclose: () => void;
  }

  let { game, tools, spot, at, onclose }: Props = $props();

  const NEAR_DOOR_CM = 2;
  const { battle } = $derived(game.now.view);
  const { table } = $derived(battle);
  const troops = $derived([...new Map(troopsInPlay(battle).map((troop) => [troop.name, troop])).values()]);
  const doors = $derived(
    table.walls.filter(
      ({ door, points }) => door && consecutive(points).some((leg) => distanceToSegment(leg, spot) < NEAR_DOOR_CM),
    ),
  );
  const pose = $derived([...spotOn(table, spot), 0] as const);

  function choose(command: BattleCommand): void {
    void game.submit(command);
    onclose();
  }
</script>

<Popover {at} label="This spot" {onclose}>
  {#each doors as { id, door } (id)}
    <button class="button offer" onclick={() => choose({ do: 'set-door', wall: id, open: door !== 'open' })}>
      <DoorOpen />{door === 'open' ? 'Close' : 'Open'} the door
    </button>
  {/each}
  <button class="button secret secret-text" onclick={() => tools.pinAt(spot, at)}>
    <StickyNote />Pin a secret note
  </button>
  <RefereeLinks onopen={(panel) => tools.open({ panel, anchor: at })} />
  <div class="row-of">
    <h2 class="caption grow">Add a unit here</h2>
    <HiddenRecruits {tools} />
  </div>
  {#each troops as troop (troop.name)}
    {const { name } = $derived(troop)}
    <div class="row-of troop">
      <span class="figure muted"><Miniature {troop} /></span>
      <span class="grow one-line">{name}</span>
      {#each SIDES.filter((each) => troopNamed(battle, each, name)) as side (side)}
        <button
          class="button {side}-text"
          title={factions[side].name}
          aria-label="Add {name} to {factions[side].name}"
          onclick={() => choose({ do: 'add-unit', side, profile: name, at: pose, hidden: tools.recruitsHidden })}
        >
          {#if factions[side].named}<SideBadge {side} />{:else}{factions[side].name}{/if}
        </button>
      {/each}
    </div>
  {/each}
  <StandingUnits {game} at={pose} hidden={tools.recruitsHidden} onfield={onclose} />
  <div class="stack" data-secret>
    <AreasInPlay {game} spot={spotOn(table, spot)} onmark={onclose} ondraw={() => tools.drawAreas()} />
  </div>
</Popover>

<style>
  .troop {
    --control: 1.9em;
  }
  .figure {
    width: 2.2em;
  }
</style>
