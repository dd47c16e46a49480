<script lang="ts">
  import type { ScuffleShelf } from '#shared/campaign/views';
  import { changesForEach, numberedIfRevealed } from '#shared/scuffle/groups';
  import type { Goal, OpponentSheet, PreparedScene } from '#shared/scuffle/model';
  import CharacterRow from '../scene/CharacterRow.svelte';
  import GoalRow from '../scene/GoalRow.svelte';
  import OpponentGroups from '../scene/OpponentGroups.svelte';
  import ThreatRow from '../scene/ThreatRow.svelte';
  import { castOf } from './cast';

  interface Props {
    scene: PreparedScene;
    onchange: (changes: Partial<PreparedScene>, visit?: string) => void;
    onkept: (shelf: ScuffleShelf) => void;
  }

  let { scene, onchange, onkept }: Props = $props();

  const EMPTY = {
    scuffle: 'Nobody yet. A good scuffle has an opponent and a threat or two, and more can join at any time.',
    scene: 'Nobody yet. A picture and the crew are scene enough, and more can join at any time.',
  };

  const { mode, opponents, characters, goals, threats } = $derived(scene);

  const edited = <T extends { id: string }>(items: readonly T[], id: string, changes: Partial<NoInfer<T>>): T[] =>
    items.map((each) => (each.id === id ? { ...each, ...changes } : each));

  function editOpponents(members: string[], changes: Partial<OpponentSheet>, visit?: string): void {
    let all = opponents;
    for (const { who, changes: own } of changesForEach(members, changes, opponents)) {
      const before = all;
      all = before.map((each) =>
        each.id === who ? { ...each, ...numberedIfRevealed(each, own, before), gumption: own.max ?? each.max } : each,
      );
    }
    onchange({ opponents: all }, visit);
  }

  function editGoal({ id, filled, size }: Goal, changes: Partial<Goal>, visit?: string): void {
    onchange(
      { goals: edited(goals, id, { ...changes, filled: Math.min(changes.filled ?? filled, changes.size ?? size) }) },
      visit,
    );
  }

  function remove(ids: string[]): void {
    const isKept = ({ id }: { id: string }): boolean => !ids.includes(id);
    onchange({
      opponents: opponents.filter(isKept),
      characters: characters.filter(isKept),
      goals: goals.filter(isKept),
      threats: threats.filter(isKept),
    });
  }
</script>

<section class="stack">
  <h2 class="caption">In this {mode}</h2>
  <ul class="stack">
    <OpponentGroups {opponents} edit={editOpponents} {remove} {onkept} />
    {#each characters as character (character.id)}
      <CharacterRow
        {character}
        edit={(changes, visit) => onchange({ characters: edited(characters, character.id, changes) }, visit)}
        onremove={() => remove([character.id])}
      />
    {/each}
    {#each goals as goal (goal.id)}
      <GoalRow
        {goal}
        edit={(changes, visit) => editGoal(goal, changes, visit)}
        onfill={(filled) => editGoal(goal, { filled })}
        onremove={() => remove([goal.id])}
      />
    {/each}
    {#each threats as threat (threat.id)}
      <ThreatRow
        {threat}
        inScene={mode === 'scene'}
        edit={(changes, visit) => onchange({ threats: edited(threats, threat.id, changes) }, visit)}
        onremove={() => remove([threat.id])}
      />
    {/each}
  </ul>
  <p class="muted">{castOf(scene).length === 0 ? EMPTY[mode] : 'Click one to change it or take it out.'}</p>
</section>
