<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { harmOf, hiding, revealing } from '#shared/scuffle/sheets';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { isolate } from '#shared/words';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import { privacy } from '../../secrets/privacy.svelte';
  import { beside, type Anchor } from '../../shell/anchor';
  import Avatar from '../Avatar.svelte';

  interface Props {
    opponent: Opponent;
    compact?: boolean;
    faced?: boolean;
    edit: (changes: Partial<OpponentSheet>) => unknown;
    onset?: (gumption: number) => unknown;
    onopen: (at: Anchor) => void;
  }

  let { opponent, compact = false, faced = false, edit, onset, onopen }: Props = $props();

  const { name, shown, traits, note } = $derived(opponent);
  const secret = $derived(shown === 'hidden');
  const facts = $derived(
    [
      ...(isTakenOut(opponent) ? ['Taken Out'] : []),
      `${harmOf(opponent)} Harm`,
      ...traits.map((trait) => isolate(trait.name)),
    ].join(' · '),
  );

  function open(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    if (!privacy.on) onopen(beside(event));
  }
</script>

<li class={['card', { compact, faced, secret }]} data-testid="opponent" data-name={name} oncontextmenu={open}>
  <button class="face" tabindex="-1" aria-hidden="true" onclick={open}>
    <Avatar portrait={opponent.portrait} out={isTakenOut(opponent)} />
  </button>
  <button class={['name', { 'one-line': compact }]} title={name} onclick={open}>{name}</button>
  <button
    class={shown === 'figures' ? 'muted' : 'secret-text'}
    aria-label="{secret ? 'Show' : 'Hide'} {name}"
    title={secret ? 'Not on the TV' : shown === 'name' ? 'On the TV, without its figures' : 'On the TV'}
    onclick={() => edit(secret ? revealing(opponent) : hiding(opponent))}
  >
    {#if secret}<EyeOff />{:else}<Eye />{/if}
  </button>
  <div class="figures" data-secret={shown === 'figures' ? undefined : true}>
    <span class="stars"><Stars gumption={opponent.gumption} max={opponent.max} {onset} /></span>
    <span class={['small muted facts', { 'one-line': compact }]} title={facts}>{facts}</span>
  </div>
  {#if note && !compact}<p class="small secret-text">{note}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 3.7em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2em 0.6em;
    padding: 0.6em;
  }
  .faced {
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
  .face {
    grid-row: span 2;
    align-self: start;
  }
  .name {
    font: 1.25em / 1.15 var(--font-display);
    overflow-wrap: anywhere;
    text-align: left;
  }
  .figures {
    display: flex;
    grid-column: span 2;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.5em;
  }
  .stars {
    flex: none;
    font-size: 0.9em;
  }
  p {
    grid-column: 1 / -1;
  }
  .compact {
    grid-template-columns: 2.6em minmax(0, 1fr) auto;
    gap: 0 0.5em;
    padding: 0.3em 0.5em;
  }
  .compact .name {
    font-size: 1.1em;
  }
  .compact .figures {
    flex-wrap: nowrap;
  }
  .compact .stars {
    font-size: 0.7em;
  }
</style>
