<script lang="ts">
  import { fightingProfile } from '#shared/armies/veterans';
  import type { Service, CurrentRecord } from '#shared/armies/views';
  import { count, signed } from '#shared/words';
  import ProfileFacts from '../battle/panels/ProfileFacts.svelte';
  import { shortNight } from '../campaign/dates';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import type { StandingArmies } from './standing-armies.svelte';
  import { outcomeWords } from './words';

  interface Props {
    armies: StandingArmies;
    unit: CurrentRecord;
    at: Anchor;
    onclose: () => void;
  }

  let { armies, unit, at, onclose }: Props = $props();

  function refit(field: HTMLSelectElement): void {
    const [roster = -1, row = -1] = field.value.split(':').map(Number);
    const troop = armies.rosters[roster]?.roster.profiles[row];
    field.value = '';
    if (troop) void armies.change({ do: 'refit', unit: unit.id, troop });
  }

  const deeds = ({ at: played, outcome, kills, destroyed, damage }: Service): string =>
    [
      shortNight(played),
      outcomeWords(outcome),
      count(kills, 'kill'),
      ...(destroyed ? ['destroyed'] : damage === 0 ? [] : [`${signed(damage)} damage`]),
    ].join(' · ');
</script>

<Popover {at} label="Service record of {unit.name}" {onclose}>
  <h2 class="display {unit.side}-text" dir="auto">{unit.name}</h2>
  <label class="row-of">
    <span class="caption">Troop</span>
    <select class="field" onchange={({ currentTarget }) => refit(currentTarget)}>
      <option value="">{unit.profile.name}</option>
      {#each armies.rosters as { id, roster }, index (id)}
        <optgroup label="Refit from {roster.name}">
          {#each roster.profiles as { name }, row (row)}<option value="{index}:{row}">{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <div class="card stack"><ProfileFacts profile={fightingProfile(unit)} veteran={unit.veteran} /></div>
  <h3 class="caption">Battles</h3>
  <ol class="stack scrolls">
    {#each unit.battles.toReversed() as battle (battle.game)}
      <li>
        <p class="one-line"><b>{battle.title}</b></p>
        <p class="small muted">{deeds(battle)}</p>
      </li>
    {:else}
      <li class="muted">None yet. Pick it when you set up a battle.</li>
    {/each}
  </ol>
  {#if !unit.dismissed}
    <button
      class="button"
      title="It keeps its record, and can be reinstated."
      onclick={() => armies.change({ do: 'set-dismissed', unit: unit.id, dismissed: true })}
    >
      Dismiss from the army
    </button>
  {/if}
</Popover>

<style>
  ol {
    max-height: 18em;
  }
</style>
