<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Facing, Portrait, Scuffle } from '#shared/scuffle/model';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import Avatar from '../Avatar.svelte';

  interface Choice {
    facing: Facing;
    name: string;
    portrait?: Portrait;
  }

  let { scuffle, facing, onface }: { scuffle: Scuffle; facing: Facing; onface: (facing: Facing) => void } = $props();

  /** In a larger crowd, only the one who is faced and the threats, which have no picture, keep their names. */
  const MOST_NAMED = 6;

  const choices: Choice[] = $derived([
    ...scuffle.opponents
      .filter((each) => !isTakenOut(each) || each.id === facing?.id)
      .map(({ id, name, portrait }) => ({ facing: { kind: 'opponent', id } as const, name, portrait })),
    ...scuffle.threats.map(({ id, name }) => ({ facing: { kind: 'threat', id } as const, name })),
    { facing: null, name: 'Nothing' },
  ]);
  const chosen = $derived(choices.findIndex((choice) => choice.facing?.id === facing?.id));
  const step = (by: number) =>
    choices.length > 1 && (() => onface(choices.at((chosen + by) % choices.length)?.facing ?? null));

  onKey(
    'game',
    keyMap(() => ({ arrowdown: step(1), arrowup: step(-1) })),
  );
</script>

{#if choices.length > 1}
  <div class="row-of" role="group" aria-label="Facing">
    <span class="muted small">Facing</span>
    {#each choices as choice, index (choice.facing?.id)}
      <button
        class="button"
        title={choice.name}
        aria-label={choice.name}
        aria-pressed={index === chosen}
        onclick={() => onface(choice.facing)}
      >
        {#if choice.portrait}<Avatar portrait={choice.portrait} />{:else if choice.facing}<TriangleAlert />{:else}<Ban
          />{/if}
        {#if index === chosen || choices.length <= MOST_NAMED || choice.facing?.kind === 'threat'}
          <span class="one-line">{choice.name}</span>{/if}
      </button>
    {/each}
    <kbd class="muted">↑↓</kbd>
  </div>
{/if}

<style>
  div {
    --avatar: 1.6em;
    --control: 2.1em;
    flex: none;
    gap: 3px;
    font-size: 0.93em;
  }
  .small {
    margin-right: 0.3em;
  }
  .button {
    min-width: 2.2em;
    max-width: max-content;
    flex: 1 1 0;
    justify-content: start;
    gap: 0.3em;
    padding: 0 0.3em;
    overflow: hidden;
  }
  .button[aria-pressed='true'] {
    max-width: min(17em, 40%);
    flex: none;
  }
  .one-line {
    padding-right: 0.2em;
  }
</style>
