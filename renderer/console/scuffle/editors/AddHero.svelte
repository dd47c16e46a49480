<script lang="ts">
  import type { Hero } from '#shared/scuffle/model';
  import { freeFace } from '#shared/scuffle/faces';
  import { newHero } from '#shared/scuffle/sheets';
  import NameForm from '../../campaign/NameForm.svelte';
  import { ask } from '../../shell/client';
  import Avatar from '../Avatar.svelte';
  import { freshId, type ScuffleGame } from '../scuffle-game';

  let { game, ondone }: { game: ScuffleGame; ondone: () => void } = $props();

  let crew = $state.raw<Hero[]>([]);
  const { heroes, inRound } = $derived(game.now.view.scuffle);
  const absent = $derived([
    ...heroes.filter(({ present }) => !present),
    ...crew.filter(({ id }) => !heroes.some((hero) => hero.id === id)),
  ]);

  void ask('scuffle.shelf', {}).then(({ party }) => (crew = party.crew));

  function add(hero: Hero): void {
    void game.submit({ do: 'add-hero', hero });
    ondone();
  }
</script>

{#each absent as hero (hero.id)}
  <button class="button" onclick={() => add(hero)}>
    <Avatar portrait={hero.portrait} /><span class="grow one-line">{hero.name}</span>Joins
  </button>
{/each}
<NameForm
  label="A new hero"
  action="Add"
  focus
  onsubmit={(name) => add(newHero(freshId(), name, freeFace([...crew, ...heroes])))}
/>
{#if inRound}<p class="small muted">A hero who joins now rolls from the next round.</p>{/if}

<style>
  button {
    --avatar: 2.2em;
    padding-block: 3px;
    text-align: left;
  }
</style>
