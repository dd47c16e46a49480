<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { SIDE_NAMES, SIDES } from '#shared/battle/terms';
  import { MOST_CHANGES } from '#shared/lab/terms';
  import type { Offer } from '#shared/lab/views';
  import type { Anchor } from '../shell/anchor';
  import Popover from '../shell/Popover.svelte';
  import type { Laboratory } from './laboratory.svelte';

  let { lab }: { lab: Laboratory } = $props();

  const RULES = { option: 'An option', first: 'Who goes first' };
  const FORCES = { more: 'A unit more', fewer: 'A unit fewer' };

  let picker = $state<Anchor | null>(null);
  const offers = $derived(lab.subject?.offers ?? []);
  const isChosen = (offer: Offer) => lab.changes.includes(offer);

  function open({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { right, top } = currentTarget.getBoundingClientRect();
    picker = { x: right + 20, y: top - 120 };
  }

  function pick(list: HTMLSelectElement): void {
    const offer = offers.find(({ id }) => id === list.value);
    if (offer) lab.toggle(offer);
    list.value = '';
  }
</script>

{#if lab.changes.length > 0}
  <ul class="stack" aria-label="Changes to try">
    {#each lab.changes as change (change.id)}
      <li class="row-of">
        <span class="grow one-line" title={change.label}>{change.label}</span>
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
      {const choices = $derived(offers.filter((offer) => offer.kind === kind))}
      {#if choices.length > 0}
        <h3 class="caption">{heading}</h3>
        <div class="tokens">
          {#each choices as offer (offer.id)}
            <button
              class="button"
              aria-pressed={isChosen(offer)}
              disabled={!lab.canAdd && !isChosen(offer)}
              onclick={() => lab.toggle(offer)}
            >
              {offer.label}
            </button>
          {/each}
        </div>
      {/if}
    {/each}
    {#each Object.entries(FORCES) as [kind, heading] (kind)}
      <h3 class="caption">{heading}</h3>
      <div class="row-of">
        {#each SIDES as side (side)}
          {const choices = $derived(offers.filter((offer) => offer.kind === kind && offer.side === side))}
          <select
            class="field"
            aria-label="{heading} for {SIDE_NAMES[side]}"
            disabled={!lab.canAdd || choices.length === 0}
            onchange={({ currentTarget }) => pick(currentTarget)}
          >
            <option value="">For {SIDE_NAMES[side]}…</option>
            {#each choices as offer (offer.id)}
              <option value={offer.id} disabled={isChosen(offer)}>{offer.label}</option>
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
  ul {
    gap: var(--space-1);
  }
  li {
    gap: 0;
    padding-left: 0.7em;
    border-radius: var(--radius-control);
    background: var(--card);
  }
</style>
