<script lang="ts">
  import type { Shelf } from '#shared/campaign/views';
  import type { OpponentSheet, PreparedScene, ThreatSheet } from '#shared/scuffle/model';
  import { numberedIfRevealed } from '#shared/scuffle/groups';
  import type { Anchor } from '../../shell/anchor';
  import OpponentEditor from '../editors/OpponentEditor.svelte';
  import OpponentCard from '../scene/OpponentCard.svelte';
  import ThreatRow from '../scene/ThreatRow.svelte';

  let {
    scene,
    onchange,
    onkept,
  }: {
    scene: PreparedScene;
    onchange: (changes: Partial<PreparedScene>, visit?: string) => void;
    onkept: (shelf: Shelf) => void;
  } = $props();

  let editing = $state<{ id: string; at: Anchor } | null>(null);
  const { opponents, threats } = $derived(scene);
  const edited = $derived(opponents.find(({ id }) => id === editing?.id));

  const editOpponent = (id: string) => (changes: Partial<OpponentSheet>, visit?: string) =>
    onchange(
      {
        opponents: opponents.map((each) =>
          each.id === id
            ? { ...each, ...numberedIfRevealed(each, changes, opponents), gumption: changes.max ?? each.max }
            : each,
        ),
      },
      visit,
    );
  const editThreat = (id: string) => (changes: Partial<ThreatSheet>, visit?: string) =>
    onchange({ threats: threats.map((each) => (each.id === id ? { ...each, ...changes } : each)) }, visit);
  const remove = (id: string) => () =>
    onchange({
      opponents: opponents.filter((each) => each.id !== id),
      threats: threats.filter((each) => each.id !== id),
    });
</script>

<section class="stack">
  <h2 class="caption">In this scuffle</h2>
  <ul class="stack">
    {#each opponents as opponent (opponent.id)}
      <OpponentCard {opponent} edit={editOpponent(opponent.id)} onopen={(at) => (editing = { id: opponent.id, at })} />
    {/each}
    {#each threats as threat (threat.id)}<ThreatRow
        {threat}
        edit={editThreat(threat.id)}
        onremove={remove(threat.id)}
      />{/each}
  </ul>
  <p class="muted">
    {#if opponents.length + threats.length === 0}
      Nobody yet. A good scuffle has an opponent and a threat or two, and more can join at any time.
    {:else}
      Click one to change it or take it out.
    {/if}
  </p>
</section>
{#if editing && edited}
  <OpponentEditor
    opponent={edited}
    at={editing.at}
    edit={editOpponent(edited.id)}
    {onkept}
    onremove={() => (remove(edited.id)(), (editing = null))}
    onclose={() => (editing = null)}
  />
{/if}
