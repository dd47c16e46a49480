<script lang="ts">
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { opponentFrom } from '#shared/scuffle/sheets';
  import type { Anchor } from '../../shell/anchor';
  import OpponentEditor from '../editors/OpponentEditor.svelte';
  import { dismiss, freshId, type ScuffleGame } from '../scuffle-game';
  import AddOpponent from './AddOpponent.svelte';
  import ListHeading from './ListHeading.svelte';
  import OpponentCard from './OpponentCard.svelte';

  let { game }: { game: ScuffleGame } = $props();

  /** With more opponents than this, cards drop their notes so that all fit. */
  const MOST_IN_FULL = 2;

  let editing = $state<{ id: string; at: Anchor } | null>(null);
  const { scuffle, plan } = $derived(game.shown.view);
  const { opponents } = $derived(scuffle);
  const edited = $derived(opponents.find(({ id }) => id === editing?.id));

  const add = (sheet: OpponentSheet) =>
    void game.submit({ do: 'add-opponent', opponent: opponentFrom(freshId(), sheet, opponents) });
  const edit = (who: string) => (changes: Partial<OpponentSheet>, visit?: string) =>
    game.edit({ do: 'edit-opponent', who, changes }, visit);
  const setGumption =
    (who: string) =>
    (gumption: number, reason = '') =>
      game.submit({ do: 'set-gumption', who, gumption, reason });
</script>

<ListHeading title="Opponents" adds="Add an opponent">
  {#snippet sheet(close)}<AddOpponent onadd={(added) => (add(added), close())} />{/snippet}
</ListHeading>
<ul class="stack">
  {#each opponents as opponent (opponent.id)}
    <OpponentCard
      {opponent}
      compact={opponents.length > MOST_IN_FULL}
      faced={opponents.length > 1 && plan?.command.facing?.id === opponent.id}
      edit={edit(opponent.id)}
      onset={setGumption(opponent.id)}
      onopen={(at) => (editing = { id: opponent.id, at })}
    />
  {/each}
</ul>
{#if editing && edited}
  <OpponentEditor
    opponent={edited}
    at={editing.at}
    edit={edit(edited.id)}
    onset={setGumption(edited.id)}
    onremove={() => dismiss(game, edited.id).then(() => (editing = null))}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  ul {
    gap: 4px;
  }
</style>
