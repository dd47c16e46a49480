<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Factions } from '#shared/battle/factions';
  import { SIDES } from '#shared/battle/terms';
  import type { Place, PlaceOutcome, Plan } from '#shared/plan/model';
  import { MOST_IN_A_PLACE } from '#shared/plan/terms';
  import { ENDINGS } from '#shared/scuffle/endings';
  import { asNamed } from '../rules/names';
  import { newOutcome } from './edits';
  import OutcomeCard from './OutcomeCard.svelte';

  interface Props {
    plan: Plan;
    place: Place;
    factions: Factions;
    change: (changes: Partial<Place>, label: string) => void;
  }

  let { plan, place, factions, change }: Props = $props();

  const { outcomes, game } = $derived(place);
  const others = $derived(plan.places.filter(({ id }) => id !== place.id));
  const results = $derived(
    game?.kind === 'battle'
      ? [...SIDES.map((value) => ({ value, label: `${factions[value].name} won` })), { value: 'draw', label: 'A draw' }]
      : asNamed(game ? ENDINGS[game.prepared.mode] : []),
  );
  const set = (changed: PlaceOutcome[], label: string) => change({ outcomes: changed }, label);
</script>

<h2 class="caption">How it may end</h2>
<ul class="stack">
  {#each outcomes as outcome, index (outcome.id)}
    <OutcomeCard
      {outcome}
      {others}
      {results}
      onchange={(changes) => set(outcomes.with(index, { ...outcome, ...changes }), 'Change an outcome')}
      onremove={() => set(outcomes.toSpliced(index, 1), 'Remove an outcome')}
    />
  {/each}
</ul>
<button
  class="button quiet"
  disabled={outcomes.length >= MOST_IN_A_PLACE}
  onclick={() => set([...outcomes, newOutcome('')], 'Add an outcome')}
>
  <Plus />Add an outcome
</button>
