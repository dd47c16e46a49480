<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash';
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { describeEffect } from '#shared/battle/effects';
  import type { Effect, Profile } from '#shared/battle/model';
  import { tidyText } from '#shared/troops/text';
  import { sentence } from '#shared/words';
  import Miniature from '../../ui/Miniature.svelte';
  import IconButtons from '../shell/IconButtons.svelte';
  import type { RosterGrid } from './roster-grid.svelte';

  let { grid, troop }: { grid: RosterGrid; troop: Profile } = $props();

  /** The saved text is trimmed, so showing it while typing would drop each trailing space. */
  let typed = $state.raw<{ name: string; text: string } | null>(null);

  const actions = $derived([
    { label: 'Move up', key: 'Ctrl+↑', Icon: ArrowUp, act: () => grid.moveTo(grid.row - 1), repeats: true },
    { label: 'Move down', key: 'Ctrl+↓', Icon: ArrowDown, act: () => grid.moveTo(grid.row + 1), repeats: true },
    { label: 'Duplicate the troop', key: 'Ctrl+D', Icon: Copy, act: () => grid.duplicate() },
    { label: 'Remove the troop', key: 'Ctrl+Delete', Icon: Trash, act: () => grid.remove() },
  ]);

  function describe(text: string): void {
    typed = { name: troop.name, text };
    grid.edit(grid.row, { description: tidyText(text) }, `description of ${troop.name}`);
  }
</script>

{#snippet meaning(effect: Effect)}
  <bdi>{sentence(describeEffect(effect))}</bdi>
  {#if effect.kind === 'note'}<span class="chip">a note, applied by hand</span>{/if}
{/snippet}

<section class="card" aria-label="The chosen troop">
  <span class="tile"><Miniature {troop} pixels={280} /></span>
  <div class="stack">
    <header class="row-of">
      <h2 class="display grow one-line"><bdi>{troop.name}</bdi></h2>
      {#if !grid.roster.isStarter}<IconButtons {actions} />{/if}
    </header>
    <textarea
      class="field"
      aria-label="Description of {troop.name}"
      placeholder="A line about them, for the roster sheet"
      rows="2"
      maxlength="20000"
      dir="auto"
      readonly={grid.roster.isStarter}
      value={typed?.name === troop.name ? typed.text : troop.description}
      oninput={({ currentTarget }) => describe(currentTarget.value)}
      onblur={() => (typed = null)}></textarea>
  </div>
  <div class="stack scrolls effects" data-testid="troop-effects">
    <p>
      <span class="caption">On doubles</span>
      {#if troop.doubles}{@render meaning(troop.doubles)}{:else}<span class="muted">Nothing more.</span>{/if}
    </p>
    <p>
      <span class="caption">On {troop.event ? describeTrigger(troop.event.trigger) : 'a card'}</span>
      {#if troop.event}
        <b><bdi>{troop.event.name}</bdi>:</b>
        {@render meaning(troop.event.effect)}
      {:else}
        <span class="muted">No event.</span>
      {/if}
    </p>
  </div>
</section>

<style>
  section {
    display: grid;
    height: 7.9em;
    flex: none;
    grid-template: minmax(0, 1fr) / 8.2em repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
  }
  .tile {
    display: flex;
    align-items: center;
    padding: 0 0.7em;
    border-radius: var(--radius-control);
    background: var(--raised);
  }
  header {
    min-height: var(--control);
    gap: 0;
  }
  textarea {
    flex: 1;
    padding-block: 0.35em;
    resize: none;
  }
  .caption {
    display: block;
  }
  @media (max-height: 600px) {
    section {
      height: 3.7em;
      grid-template-columns: minmax(0, 1fr);
    }
    .tile,
    .effects {
      display: none;
    }
    .stack {
      flex-direction: row;
    }
    header {
      width: 45%;
    }
  }
</style>
