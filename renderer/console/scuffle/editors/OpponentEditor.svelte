<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Check from '@lucide/svelte/icons/check';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Shelf } from '#shared/campaign/views';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { hiding, traitNamed } from '#shared/scuffle/sheets';
  import type { Anchor } from '../../shell/anchor';
  import { ask } from '../../shell/client';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import CreaturePicker from './CreaturePicker.svelte';
  import GumptionEditor from './GumptionEditor.svelte';
  import PictureButton from './PictureButton.svelte';
  import SecretNote from './SecretNote.svelte';
  import SheetHeader from './SheetHeader.svelte';
  import WordList from './WordList.svelte';

  interface Props {
    opponent: Opponent;
    at: Anchor;
    edit: (changes: Partial<OpponentSheet>, visit?: string) => unknown;
    onset?: (gumption: number, reason: string) => unknown;
    onkept?: (shelf: Shelf) => void;
    onremove: () => unknown;
    onclose: () => void;
  }

  let { opponent, at, edit, onset, onkept, onremove, onclose }: Props = $props();

  const SHOWN = [
    ['figures', 'Everything'],
    ['name', 'No figures'],
    ['hidden', 'Nothing'],
  ] as const;

  let kept = $state.raw<Opponent | null>(null);
  let dressing = $state(false);
  let listed = $state.raw<OpponentSheet[]>([]);
  const verb = $derived(listed.some(({ name }) => name === opponent.name) ? 'Replace' : 'Keep');

  void ask('scuffle.shelf', {}).then(({ opponents }) => (listed = opponents));

  async function keep(): Promise<void> {
    const shelf = await ask('scuffle.keep-opponent', { sheet: opponent });
    [kept, listed] = [opponent, shelf.opponents];
    onkept?.(shelf);
  }
</script>

<Popover {at} label="Edit {opponent.name}" {onclose}>
  <SheetHeader portrait={opponent.portrait} bind:dressing>
    <div class="display">
      <InlineText label="Name" value={opponent.name} onchange={(name) => name && edit({ name })} />
    </div>
  </SheetHeader>
  {#if dressing}{@render looks()}{:else}{@render figures()}{/if}
</Popover>

{#snippet looks()}
  <CreaturePicker portrait={opponent.portrait} onchange={(portrait) => edit({ portrait })} />
  <footer class="row-of">
    <PictureButton
      label="Use a picture"
      use="portrait"
      onpick={(picture) => edit({ portrait: { kind: 'picture', picture } })}
    />
  </footer>
{/snippet}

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
</style>
