<script lang="ts">
  import VenetianMask from '@lucide/svelte/icons/venetian-mask';
  import type { Snippet } from 'svelte';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { harmOf, hiding, revealing } from '#shared/scuffle/sheets';
  import { isTakenOut } from '#shared/scuffle/terms';
  import { isolate } from '#shared/words';
  import Stars from '../../../ui/scuffle/Stars.svelte';
  import { beside, type Anchor } from '../../shell/anchor';
  import Avatar from '../Avatar.svelte';
  import EyeButton from './EyeButton.svelte';

  interface Props {
    /** For a group, what its members have in common. */
    opponent: Opponent;
    count: number;
    compact: boolean;
    faced: boolean;
    edit: (changes: Partial<OpponentSheet>) => unknown;
    onset?: (gumption: number) => unknown;
    onunmask?: () => unknown;
    onopen: (at: Anchor) => void;
    /** The members of a group. */
    children: Snippet;
  }

  let { opponent, count, compact, faced, edit, onset, onunmask, onopen, children }: Props = $props();

  const { shown, traits, note, alias } = $derived(opponent);
  const name = $derived(count > 1 ? `${isolate(opponent.name)} ×${count}` : opponent.name);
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
    onopen(beside(event));
  }
</script>

<li
  class={['card', { compact, faced, secret }]}
  data-secret={alias ? true : undefined}
  data-testid="opponent"
  data-name={name}
  oncontextmenu={open}
>
  <button class="face" tabindex="-1" aria-hidden="true" onclick={open}>
    <Avatar portrait={opponent.portrait} out={isTakenOut(opponent)} />
  </button>
  <button class={['name', { 'one-line': compact }]} title={name} onclick={open}>{name}</button>
  <EyeButton {name} {shown} onclick={() => edit(secret ? revealing(opponent) : hiding(opponent))} />
  <div class="figures" data-secret={shown === 'figures' ? undefined : true}>
    {#if count === 1}<span class="stars"><Stars gumption={opponent.gumption} max={opponent.max} {onset} /></span>{/if}
    <span class={['small muted facts', { 'one-line': compact }]} title={facts}>{facts}</span>
  </div>
  {#if alias}
    <div class="row-of small alias">
      <Avatar portrait={alias.portrait} />
      <span class="grow two-lines secret-text">Goes by <b>{alias.name}</b></span>
      {#if onunmask}
        <button class="button" aria-label="Unmask {name}" onclick={onunmask}><VenetianMask />Unmask</button>
      {/if}
    </div>
  {/if}
  {#if count > 1}<ol>{@render children()}</ol>{/if}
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
  p,
  ol,
  .alias {
    grid-column: 1 / -1;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 3px;
  }
  .alias {
    --avatar: 2.2em;
    --control: 2.1em;
    gap: 0.5em;
    margin-top: 3px;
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
