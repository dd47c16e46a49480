<script lang="ts">
  import type { ScuffleShelf } from '#shared/campaign/views';
  import { groupsOf, numberIn, sheetOfGroup } from '#shared/scuffle/groups';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { hiding, revealing } from '#shared/scuffle/sheets';
  import { isTakenOut } from '#shared/scuffle/terms';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import { privacy } from '../../secrets/privacy.svelte';
  import { beside, type Anchor } from '../../shell/anchor';
  import OpponentEditor from '../editors/OpponentEditor.svelte';
  import EyeButton from './EyeButton.svelte';
  import OpponentCard from './OpponentCard.svelte';

  interface Props {
    opponents: readonly Opponent[];
    /** With more cards than this, they drop their notes so that all fit. */
    mostInFull?: number;
    faced?: string;
    edit: (members: string[], changes: Partial<OpponentSheet>, visit?: string) => unknown;
    remove: (members: string[]) => unknown;
    /** These two are for opponents who are in play. */
    setGumption?: (who: string, gumption: number, reason: string) => unknown;
    unmask?: (members: string[]) => unknown;
    onkept?: (shelf: ScuffleShelf) => void;
  }

  let { opponents, mostInFull = Infinity, faced, edit, remove, setGumption, unmask, onkept }: Props = $props();

  let editing = $state.raw<{ members: string[]; at: Anchor } | null>(null);
  const groups = $derived(groupsOf(opponents));
  const [edited] = $derived(groupsOf(opponents.filter(({ id }) => editing?.members.includes(id))));

  const setterOf = (who: string) =>
    setGumption && ((gumption: number, reason = '') => setGumption(who, gumption, reason));

  function open(members: string[], at: Anchor): void {
    if (!privacy.on) editing = { members, at };
  }

  function removeEdited(members: string[]): void {
    editing = null;
    remove(members);
  }
</script>

{#each groups as group (group.members[0].id)}
  {const members = $derived(group.members.map(({ id }) => id))}
  <OpponentCard
    opponent={sheetOfGroup(group)}
    count={members.length}
    compact={groups.length > mostInFull}
    faced={groups.length > 1 && members.some((id) => id === faced)}
    edit={(changes) => edit(members, changes)}
    onset={setterOf(group.members[0].id)}
    onunmask={unmask && (() => unmask(members))}
    onopen={(at) => open(members, at)}
  >
    {#each group.members as member (member.id)}
      {const { id, name, shown, gumption, max } = $derived(member)}
      <li class={['row-of', { faced: id === faced, secret: shown === 'hidden' }]} data-testid="member" data-name={name}>
        <button
          class={['number', { muted: isTakenOut(member) }]}
          aria-label={name}
          title="Edit {name} alone"
          onclick={(event) => open([id], beside(event))}
        >
          {numberIn(group, member)}
        </button>
        <span class="grow stars" data-secret={shown === 'figures' ? undefined : true}>
          <Stars {gumption} {max} most={4} onset={setterOf(id)} />
        </span>
        <EyeButton {name} {shown} onclick={() => edit([id], shown === 'hidden' ? revealing(member) : hiding(member))} />
      </li>
    {/each}
  </OpponentCard>
{/each}
{#if editing && edited}
  {const { members, at } = $derived(editing)}
  <OpponentEditor
    opponent={sheetOfGroup(edited)}
    {at}
    edit={(changes, visit) => edit(members, changes, visit)}
    onset={members.length === 1 ? setterOf(edited.members[0].id) : undefined}
    onunmask={unmask && (() => unmask(members))}
    {onkept}
    onremove={() => removeEdited(members)}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  li {
    min-width: calc(50% - 2px);
    gap: 0.2em;
    padding: 0.1em 0.4em 0.1em 0.1em;
    border-radius: var(--radius-chip);
  }
  li:not(.secret) {
    background: var(--panel);
  }
  .faced {
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  .number {
    min-width: 1.4em;
    font: 1.1em / 1.4 var(--font-display);
  }
  .stars {
    display: flex;
    flex: 1 0 auto;
    font-size: 0.7em;
  }
</style>
