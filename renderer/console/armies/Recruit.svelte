<script lang="ts">
  import { TYPE_NAMES, type Side } from '#shared/battle/terms';
  import { shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import { LONGEST_NAME } from '#shared/names';
  import { factions } from '../../ui/factions.svelte';
  import Miniature from '../../ui/Miniature.svelte';
  import ProfileFacts from '../battle/panels/ProfileFacts.svelte';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import type { StandingArmies } from './standing-armies.svelte';

  let { armies, side, at, onclose }: { armies: StandingArmies; side: Side; at: Anchor; onclose: () => void } = $props();

  let picked = $state(0);
  let name = $state('');
  let field = $state<HTMLInputElement>();

  const profiles = $derived(armies.sources[side]?.roster.profiles ?? []);
  const troop = $derived(profiles[picked]);

  function pick(index: number): void {
    picked = index;
    field?.focus();
  }

  function recruit(event: SubmitEvent): void {
    event.preventDefault();
    if (troop) void armies.change({ do: 'recruit', side, troop, name });
    onclose();
  }
</script>

<Popover {at} label="Recruit for {factions[side].name}" {onclose}>
  <form class="row-of" onsubmit={recruit}>
    <input
      class="field"
      aria-label="Name of the unit"
      placeholder="Its name, such as The Old Guard"
      maxlength={LONGEST_NAME}
      dir="auto"
      data-autofocus
      bind:value={name}
      bind:this={field}
    />
    <button class="button offer">Recruit</button>
  </form>
  {#if armies.rosters.length > 1}
    <select
      class="field"
      aria-label="Roster"
      bind:value={() => armies.sources[side], (source) => (armies.sources = { ...armies.sources, [side]: source })}
      onchange={() => (picked = 0)}
    >
      {#each armies.rosters as listed (listed.id)}<option value={listed}>{listed.roster.name}</option>{/each}
    </select>
  {/if}
  <div class="stack scrolls troops" role="group" aria-label="Troop">
    {#each profiles as profile, index (profile.name)}
      <button class="button quiet" aria-pressed={index === picked} onclick={() => pick(index)}>
        <span class="figure {side}-text" aria-hidden="true">
          <Miniature troop={profile} {side} />
        </span>
        <span class="grow one-line">{profile.name}</span>
        <span class="small">{capitalise(TYPE_NAMES[profile.type])} · {shownLength(profile.move)}</span>
      </button>
    {/each}
  </div>
  {#if troop}<div class="card stack facts"><ProfileFacts profile={troop} /></div>{/if}
</Popover>

<style>
  .troops {
    max-height: 24em;
    gap: 0;
  }
  .troops .button {
    min-height: 2.1em;
    text-align: left;
  }
  .figure {
    width: 2.1em;
  }
  .facts {
    min-height: 9.5em;
  }
</style>
