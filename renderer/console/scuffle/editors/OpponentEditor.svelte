<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Check from '@lucide/svelte/icons/check';
  import LogOut from '@lucide/svelte/icons/log-out';
  import VenetianMask from '@lucide/svelte/icons/venetian-mask';
  import type { ScuffleShelf } from '#shared/campaign/views';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { aliasCalled, hiding, traitNamed } from '#shared/scuffle/sheets';
  import { LONGEST_NAME } from '#shared/names';
  import type { Anchor } from '../../shell/anchor';
  import { ask } from '../../shell/client';
  import { onTyped } from '../../shell/half-typed';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import Avatar from '../Avatar.svelte';
  import GumptionEditor from './GumptionEditor.svelte';
  import LooksPicker from './LooksPicker.svelte';
  import SecretNote from './SecretNote.svelte';
  import SheetHeader from './SheetHeader.svelte';
  import WordList from './WordList.svelte';

  interface Props {
    opponent: Opponent;
    at: Anchor;
    edit: (changes: Partial<OpponentSheet>, visit?: string) => unknown;
    onset?: (gumption: number, reason: string) => unknown;
    onunmask?: () => unknown;
    onkept?: (shelf: ScuffleShelf) => void;
    onremove: () => unknown;
    onclose: () => void;
  }

  let { opponent, at, edit, onset, onunmask, onkept, onremove, onclose }: Props = $props();

  const SHOWN = [
    ['figures', 'Everything'],
    ['name', 'No figures'],
    ['hidden', 'Nothing'],
  ] as const;

  let kept = $state.raw<Opponent | null>(null);
  let dressing = $state(false);
  let disguising = $state(false);
  let listed = $state.raw<OpponentSheet[]>([]);
  const { alias } = $derived(opponent);
  const verb = $derived(listed.some(({ name }) => name === opponent.name) ? 'Replace' : 'Keep');

  void ask('scuffle.shelf', {}).then(({ opponents }) => (listed = opponents));

  const goBy = (name: string) => edit({ alias: name ? { ...(alias ?? aliasCalled(name)), name } : null });

  async function keep(): Promise<void> {
    const shelf = await ask('scuffle.keep-opponent', { sheet: opponent });
    [kept, listed] = [opponent, shelf.opponents];
    onkept?.(shelf);
  }
</script>

<Popover {at} label="Edit {opponent.name}" {onclose}>
  {#if disguising && alias}
    <SheetHeader portrait={alias.portrait} bind:dressing={disguising}>{alias.name}</SheetHeader>
    <LooksPicker portrait={alias.portrait} onchange={(portrait) => edit({ alias: { ...alias, portrait } })} />
  {:else}
    <SheetHeader portrait={opponent.portrait} bind:dressing>
      <div class="display">
        <InlineText label="Name" value={opponent.name} onchange={(name) => name && edit({ name })} />
      </div>
    </SheetHeader>
    {#if dressing}<LooksPicker
        portrait={opponent.portrait}
        onchange={(portrait) => edit({ portrait })}
      />{:else}{@render figures()}{/if}
  {/if}
</Popover>

{#snippet figures()}
  <GumptionEditor gumption={opponent.gumption} max={opponent.max} {onset} onmax={(max) => edit({ max })} />
  <div class="row-of">
    <b class="grow">Harm of its attack</b><Stepper
      label="Harm"
      value={opponent.harm}
      onchange={(harm) => edit({ harm })}
    />
  </div>
  <WordList
    label="Traits"
    one="a trait, such as Scary"
    items={opponent.traits}
    nameOf={({ name }) => name}
    make={traitNamed}
    onchange={(traits) => edit({ traits })}
  >
    {#snippet details(trait, replace)}
      <span class="small muted">Step</span><Stepper
        label="Step of {trait.name}"
        value={trait.shift}
        min={-3}
        max={3}
        onchange={(shift) => replace({ ...trait, shift })}
      />
      <span class="small muted">Harm</span><Stepper
        label="Extra Harm of {trait.name}"
        value={trait.harm}
        onchange={(harm) => replace({ ...trait, harm })}
      />
    {/snippet}
  </WordList>
  <h3 class="caption">The players see</h3>
  <div class="segments">
    {#each SHOWN as [shown, label] (shown)}<button
        class="button"
        aria-pressed={opponent.shown === shown}
        onclick={() => edit(shown === 'hidden' ? hiding(opponent) : { shown })}
      >
        {label}
      </button>{/each}
  </div>
  <div class="row-of alias">
    <b>Goes by</b>
    <input
      class="field grow"
      maxlength={LONGEST_NAME}
      dir="auto"
      aria-label="Goes by"
      placeholder="Its own name"
      value={alias?.name ?? ''}
      {@attach onTyped(({ value }) => goBy(value.trim()))}
    />
    {#if alias}
      <button
        aria-label="The face that it goes by"
        title="Change the face that it goes by"
        onclick={() => (disguising = true)}
      >
        <Avatar portrait={alias.portrait} />
      </button>
      {#if onunmask}<button class="button" onclick={onunmask}><VenetianMask />Unmask</button>{/if}
    {/if}
  </div>
  <SecretNote value={opponent.note} onchange={(note, visit) => edit({ note }, visit)} />
  <footer class="row-of">
    <button class="button" onclick={keep}>
      {#if kept === opponent}<Check />In your list{:else}<BookmarkPlus />{verb} in my list{/if}
    </button>
    <button class="button quiet" onclick={onremove}><LogOut />Leaves</button>
  </footer>
{/snippet}

<style>
  footer {
    justify-content: space-between;
  }
  .alias {
    --avatar: var(--control);
    white-space: nowrap;
  }
</style>
