<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { groupsOf } from '#shared/scuffle/groups';
  import type { Facing, Portrait, Scuffle } from '#shared/scuffle/model';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import Avatar from '../Avatar.svelte';
  import ChoiceRow from './ChoiceRow.svelte';

  interface Choice {
    facing: Facing;
    name: string;
    portrait?: Portrait;
  }

  let { scuffle, facing, onface }: { scuffle: Scuffle; facing: Facing; onface: (facing: Facing) => void } = $props();

  /** In a larger crowd, only the one who is faced and the threats, which have no picture, keep their names. The rest keep their numbers. */
  const MOST_NAMED = 6;
  const MOST_SINGLY = 11;
  const NUMBER = /\d+$/;

  const choices: Choice[] = $derived([
    ...groupsOf(scuffle.opponents)
      .flatMap(({ members }) => members)
      .filter((each) => !isTakenOut(each) || each.id === facing?.id)
      .map(({ id, name, portrait }) => ({ facing: { kind: 'opponent', id } as const, name, portrait })),
    ...scuffle.threats.map(({ id, name }) => ({ facing: { kind: 'threat', id } as const, name })),
    { facing: null, name: 'Nothing' },
  ]);
  const chosen = $derived(choices.findIndex((choice) => choice.facing?.id === facing?.id));
  /** In a great crowd, a group has one button: for the member who is faced, or else the first who stands. */
  const folded = $derived(
    choices.length > MOST_SINGLY
      ? groupsOf(scuffle.opponents).flatMap(({ members }) => {
          const kept = members.find(({ id }) => id === facing?.id) ?? members.find((each) => !isTakenOut(each));
          return members.filter((each) => each !== kept).map(({ id }) => id);
        })
      : [],
  );
  const step = (by: number) =>
    choices.length > 1 && (() => onface(choices.at((chosen + by) % choices.length)?.facing ?? null));

  onKey(
    'game',
    keyMap(() => ({ arrowdown: step(1), arrowup: step(-1) })),
  );
</script>

{#if choices.length > 1}
  <ChoiceRow label="Facing" keys="↑↓">
    {#each choices as choice, index (choice.facing?.id)}
      {#if !folded.includes(choice.facing?.id ?? '')}<button
          class="button"
          title={choice.name}
          aria-label={choice.name}
          aria-pressed={index === chosen}
          onclick={() => onface(choice.facing)}
        >
          {#if choice.portrait}<Avatar portrait={choice.portrait} />{:else if choice.facing}<TriangleAlert />{:else}<Ban
            />{/if}
          {#if index === chosen || choices.length <= MOST_NAMED || choice.facing?.kind === 'threat'}
            <span class="one-line">{choice.name}</span>{:else}{NUMBER.exec(choice.name)?.[0]}{/if}
        </button>{/if}
    {/each}
  </ChoiceRow>
{/if}
