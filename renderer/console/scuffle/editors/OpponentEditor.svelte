<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Check from '@lucide/svelte/icons/check';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Shelf } from '#shared/campaign/views';
  import type { Opponent, OpponentSheet } from '#shared/scuffle/model';
  import { HIDES, hiding, traitNamed } from '#shared/scuffle/sheets';
  import { CREATURES } from '#shared/scuffle/terms';
  import type { Anchor } from '../../shell/anchor';
  import { ask } from '../../shell/client';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import Avatar from '../Avatar.svelte';
  import GumptionEditor from './GumptionEditor.svelte';
  import SecretNote from './SecretNote.svelte';
  import Swatches from './Swatches.svelte';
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
  let listed = $state.raw<OpponentSheet[]>([]);
  const verb = $derived(listed.some(({ name }) => name === opponent.name) ? 'Replace' : 'Keep');
  const look = $derived(
    opponent.portrait.kind === 'creature'
      ? opponent.portrait
      : ({ kind: 'creature', creature: 'beast', colour: HIDES[0] } as const),
  );

  void ask('scuffle.shelf', {}).then(({ opponents }) => (listed = opponents));

  async function keep(): Promise<void> {
    const shelf = await ask('scuffle.keep-opponent', { sheet: opponent });
    [kept, listed] = [opponent, shelf.opponents];
    onkept?.(shelf);
  }
</script>

<Popover {at} label="Edit {opponent.name}" {onclose}>
  <div class="display">
    <InlineText label="Name" value={opponent.name} onchange={(name) => name && edit({ name })} />
  </div>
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
  <div class="row-of creatures">
    {#each CREATURES as creature (creature)}
      <button
        class="button"
        aria-label="Looks like a {creature}"
        aria-pressed={creature === look.creature}
        onclick={() => edit({ portrait: { ...look, creature } })}
      >
        <Avatar portrait={{ ...look, creature }} />
      </button>
    {/each}
  </div>
  <Swatches
    label="Colour"
    colours={HIDES}
    chosen={look.colour}
    onpick={(colour) => edit({ portrait: { ...look, colour } })}
  />
  <footer class="row-of">
    <button class="button" onclick={keep}>
      {#if kept === opponent}<Check />In your list{:else}<BookmarkPlus />{verb} in my list{/if}
    </button>
    <button class="button quiet" onclick={onremove}><LogOut />Leaves</button>
  </footer>
</Popover>

<style>
  .creatures .button {
    --avatar: 3em;
    padding: 3px;
  }
  footer {
    justify-content: space-between;
  }
</style>
