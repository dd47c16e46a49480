<script lang="ts">
  import type { PartyView } from '#shared/campaign/views';
  import type { Hero } from '#shared/scuffle/model';
  import { freeFace } from '#shared/scuffle/faces';
  import { newHero } from '#shared/scuffle/sheets';
  import { isTakenOut } from '#shared/scuffle/terms';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import NameForm from '../../campaign/NameForm.svelte';
  import { ask } from '../../shell/client';
  import Avatar from '../Avatar.svelte';
  import { freshId } from '../scuffle-game';

  /** `absentIds` are the heroes who sit this one out. */
  let {
    crew,
    absentIds = $bindable(),
    onparty,
  }: { crew: Hero[]; absentIds: string[]; onparty: (party: PartyView) => void } = $props();

  const add = (name: string) =>
    ask('party.change', { change: { do: 'add-hero', hero: newHero(freshId(), name, freeFace(crew)) } }).then(onparty);
  const toggle = (id: string) =>
    (absentIds = absentIds.includes(id) ? absentIds.filter((other) => other !== id) : [...absentIds, id]);
</script>

<h2 class="caption">Who is there</h2>
{#each crew as hero (hero.id)}
  <label class="row-of">
    <input type="checkbox" checked={!absentIds.includes(hero.id)} onchange={() => toggle(hero.id)} />
    <Avatar portrait={hero.portrait} out={isTakenOut(hero)} />
    <b class="grow one-line">{hero.name}</b>
    <span class="stars"><Stars gumption={hero.gumption} max={hero.max} /></span>
  </label>
{/each}
<NameForm label="A new hero" action="Add" onsubmit={add} />

<style>
  label {
    --avatar: 2.2em;
  }
  .stars {
    font-size: 0.7em;
  }
</style>
