<script lang="ts">
  import { veiledOpponents } from '#shared/scuffle/map/cover';
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { groupFrom } from '#shared/scuffle/sheets';
  import { dismiss, freshIds, type ScuffleGame } from '../scuffle-game';
  import AddOpponent from './AddOpponent.svelte';
  import ListHeading from './ListHeading.svelte';
  import OpponentGroups from './OpponentGroups.svelte';

  let { game }: { game: ScuffleGame } = $props();

  const { scuffle, plan } = $derived(game.shown.view);
  const { opponents } = $derived(scuffle);

  const add = (sheet: OpponentSheet, count: number) =>
    void game.submit({ do: 'add-group', opponents: groupFrom(freshIds(count), sheet, veiledOpponents(scuffle)) });
</script>

<ListHeading title="Opponents" adds="Add an opponent">
  {#snippet sheet(close)}<AddOpponent onadd={(added, count) => (add(added, count), close())} />{/snippet}
</ListHeading>
<ul class="stack">
  <OpponentGroups
    {opponents}
    mostInFull={2}
    faced={plan?.command.facing?.id}
    edit={(members, changes, visit) => game.edit({ do: 'edit-group', members, changes }, visit)}
    remove={(members) => dismiss(game, ...members)}
    setGumption={(who, gumption, reason) => game.submit({ do: 'set-gumption', who, gumption, reason })}
    unmask={(members) => game.submit({ do: 'unmask', members })}
  />
</ul>

<style>
  ul {
    gap: 4px;
  }
</style>
