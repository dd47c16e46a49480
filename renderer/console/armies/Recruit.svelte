<script lang="ts">
  import { SIDE_NAMES, TYPE_NAMES, type Side } from '#shared/battle/terms';
  import { capitalise, cm } from '#shared/words';
  import Silhouette from '../../ui/Silhouette.svelte';
  import ProfileFacts from '../battle/panels/ProfileFacts.svelte';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import type { StandingArmies } from './standing-armies.svelte';

  let { armies, side, at, onclose }: { armies: StandingArmies; side: Side; at: Anchor; onclose: () => void } = $props();

  let picked = $state(0);
  let name = $state('');
  let field = $state<HTMLInputElement>();

  const troop = $derived(armies.view.roster[picked]);

  function pick(index: number): void {
    picked = index;
    field?.focus();
  }

  function recruit(event: SubmitEvent): void {
    event.preventDefault();
    if (troop) void armies.change({ do: 'recruit', side, troop: troop.name, name });
    onclose();
  }
</script>

<Popover {at} label="Recruit for {SIDE_NAMES[side]}" {onclose}>
  <form class="row-of" onsubmit={recruit}>
    <input
      class="field"
      aria-label="Name of the unit"
      placeholder="Its name, such as The Old Guard"
      maxlength="200"
      dir="auto"
      data-autofocus
      bind:value={name}
      bind:this={field}
    />
    <button class="button offer">Recruit</button>
  </form>
  <div class="stack troops" role="group" aria-label="Troop">
    {#each armies.view.roster as profile, index (profile.name)}
      <button class="button quiet" aria-pressed={index === picked} onclick={() => pick(index)}>
        <span class="figure {side}-text" aria-hidden="true"><Silhouette silhouette={profile.silhouette} /></span>
        <span class="grow one-line">{profile.name}</span>
        <span class="small">{capitalise(TYPE_NAMES[profile.type])} · {cm(profile.move)}</span>
      </button>
    {/each}
  </div>
  {#if troop}<div class="card stack facts"><ProfileFacts profile={troop} /></div>{/if}
</Popover>

<style>
  .troops {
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
