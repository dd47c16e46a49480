<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { groupNames } from '#shared/battle/areas';
  import type { Scenario } from '#shared/battle/model';
  import type { ReadyUnit } from '#shared/battle/scenario-edits';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import ProvisoPicker from '../../editing/ProvisoPicker.svelte';
  import { freeName } from '../../rules/names';
  import { onTyped, type Typed } from '../../shell/half-typed';
  import { readyId, readyList } from '../scenario-scene';
  import { withEachReady, withGroupRenamed } from './edits';

  let { draft }: { draft: Draft<Scenario> } = $props();

  const units = $derived(readyList(draft.value));
  const groups = $derived(groupNames(draft.value));
  const free = $derived(units.filter(({ unit }) => unit.group === undefined));
  /** A group that a rule calls for and nobody is in yet comes first. */
  const nextName = $derived(
    draft.value.specialRules
      ?.flatMap(({ effects }) => effects.flatMap((effect) => (effect.kind === 'arrive' ? effect.what : [])))
      .find((name) => name !== '' && !groups.includes(name)) ?? freeName('Reserves', groups),
  );

  function change(ids: readonly string[], changes: Pick<ReadyUnit, 'group' | 'expected' | 'groupProviso'>): void {
    draft.change(
      withEachReady(draft.value, (unit, side, index) =>
        ids.includes(readyId(side, index)) ? { ...unit, ...changes } : unit,
      ),
    );
  }

  function rename(group: string, field: Typed): void {
    const name = tidyName(field.value);
    if (name === '') field.value = group;
    else draft.change(withGroupRenamed(draft.value, group, name));
  }

  function enlist(field: HTMLSelectElement, group: string, expected?: boolean): void {
    const { groupProviso } = units.find(({ unit }) => unit.group === group)?.unit ?? {};
    change([field.value], { group, expected, groupProviso });
    field.value = '';
  }
</script>

{#snippet picker(label: string, group: string, expected?: boolean)}
  <select
    class="field"
    aria-label={label}
    disabled={free.length === 0}
    onchange={({ currentTarget }) => enlist(currentTarget, group, expected)}
  >
    <option value="">{label}…</option>
    {#each free as { id, label: name } (id)}<option value={id}>{name}</option>{/each}
  </select>
{/snippet}

<section class="stack">
  <h2 class="caption">Reserves</h2>
  {#each groups as group, index (index)}
    {const members = $derived(units.filter(({ unit }) => unit.group === group))}
    {const expected = $derived(members.every(({ unit }) => unit.expected))}
    <div class="card stack" data-testid="group">
      <input
        class="field"
        aria-label="Name of the group"
        maxlength={LONGEST_NAME}
        dir="auto"
        value={group}
        {@attach onTyped((field) => rename(group, field))}
      />
      <div class="tokens">
        {#each members as { id, side, label, unit } (id)}
          <button
            class="token"
            aria-label="Take {label} out of reserve"
            onclick={() => change([id], { group: undefined, expected: undefined, groupProviso: undefined })}
          >
            <SideBadge {side} /><bdi>{unit.profile}</bdi><X />
          </button>
        {/each}
      </div>
      {@render picker('Add a unit', group, expected || undefined)}
      <label class="row-of">
        <input
          type="checkbox"
          bind:checked={
            () => expected,
            (is) =>
              change(
                members.map(({ id }) => id),
                { expected: is || undefined },
              )
          }
        />The enemy knows of them
      </label>
      <ProvisoPicker
        proviso={members[0]?.unit.groupProviso}
        onchange={(groupProviso) =>
          change(
            members.map(({ id }) => id),
            { groupProviso },
          )}
      />
    </div>
  {:else}
    <p class="muted">A ready unit in reserve waits off the table. Drag it to where it is to arrive.</p>
  {/each}
  {@render picker('Start a group with', nextName)}
</section>
