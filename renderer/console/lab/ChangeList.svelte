<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { SIDES } from '#shared/battle/terms';
  import { MOST_CHANGES } from '#shared/lab/terms';
  import type { Change } from '#shared/lab/views';
  import { factions } from '../../ui/factions.svelte';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import type { Laboratory } from './laboratory.svelte';

  let { lab }: { lab: Laboratory } = $props();

  const RULES = { flag: 'A flag', option: 'An option', first: 'Who goes first', limit: 'The turn limit' };
  const FORCES = { more: 'A unit more', fewer: 'A unit fewer', swap: 'A swap' };

  let picker = $state<Anchor | null>(null);
  const possibleChanges = $derived(lab.subject?.possibleChanges ?? []);
  const isOffered = (kind: string) => possibleChanges.some((change) => change.kind === kind);
  const isChosen = (change: Change) => lab.changes.includes(change);

  function open({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { right, top } = currentTarget.getBoundingClientRect();
    picker = { x: right + 20, y: top - 120 };
  }

  function pick(list: HTMLSelectElement): void {
    const change = possibleChanges.find(({ id }) => id === list.value);
    if (change) lab.toggle(change);
    list.value = '';
  }
</script>

{#if lab.changes.length > 0}
  <ul class="stack" aria-label="Changes to try">
    {#each lab.changes as change (change.id)}
      <li class="row-of">
        <span class="grow">{change.label}</span>
        <button class="button quiet square" aria-label="Leave out: {change.label}" onclick={() => lab.toggle(change)}>
          <X />
        </button>
      </li>
    {/each}
  </ul>
{/if}
<button class="button" aria-haspopup="dialog" disabled={lab.subject?.problem !== null} onclick={open}>
  <Plus />Add a change
</button>

{#if picker}
  <Popover at={picker} label="Add a change" onclose={() => (picker = null)}>
    {#each Object.entries(RULES) as [kind, heading] (kind)}
      {const choices = $derived(possibleChanges.filter((change) => change.kind === kind))}
      {#if choices.length > 0}
        <h3 class="caption">{heading}</h3>
        <div class="tokens">
          {#each choices as change (change.id)}
            <button
              class="button"
              aria-pressed={isChosen(change)}
              disabled={!lab.canAdd && !isChosen(change)}
              onclick={() => lab.toggle(change)}
            >
              {change.label}
            </button>
          {/each}
        </div>
      {/if}
    {/each}
    {#each Object.entries(FORCES).filter(([kind]) => isOffered(kind)) as [kind, heading] (kind)}
      <h3 class="caption">{heading}</h3>
      <div class="row-of">
        {#each SIDES as side (side)}
          {const choices = $derived(possibleChanges.filter((change) => change.kind === kind && change.side === side))}
          <select
            class="field"
            aria-label="{heading} for {factions[side].name}"
            disabled={!lab.canAdd || choices.length === 0}
            onchange={({ currentTarget }) => pick(currentTarget)}
          >
            <option value="">For {factions[side].tag}…</option>
            {#each choices as change (change.id)}
              <option value={change.id} disabled={isChosen(change)}>{change.label}</option>
            {/each}
          </select>
        {/each}
      </div>
    {/each}
    <div class="row-of">
      <p class="grow small muted">Up to {MOST_CHANGES}. Each is tried by itself, on the same seeds.</p>
      <button class="button offer" onclick={() => (picker = null)}>Done</button>
    </div>
  </Popover>
{/if}

<style>
  .tokens > .button {
    white-space: normal;
  }
  select {
    text-overflow: ellipsis;
  }
  ul {
    gap: var(--space-1);
  }
  li {
    gap: 0;
    padding-left: 0.7em;
    line-height: 1.15;
    overflow-wrap: anywhere;
    border-radius: var(--radius-control);
    background: var(--card);
  }
</style>
