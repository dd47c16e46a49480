<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Snippet } from 'svelte';
  import { beside, type Anchor } from '../../shell/anchor';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import SecretNote from '../editors/SecretNote.svelte';
  import EyeButton from './EyeButton.svelte';

  interface Sheet {
    name: string;
    note: string;
    hidden: boolean;
  }

  interface Props {
    kind: 'threat' | 'goal' | 'character';
    sheet: Sheet;
    /** A class for the name. */
    tone?: string | false;
    edit: (changes: Partial<Sheet>, visit?: string) => unknown;
    onremove: () => unknown;
    /** These stand before and after the name. */
    picture?: Snippet;
    figure?: Snippet;
    /** The rest of its editor. */
    children: Snippet;
  }

  let { kind, sheet, tone, edit, onremove, picture, figure, children }: Props = $props();

  const LEAVING = { threat: 'It is over', goal: 'Take it off', character: 'Leaves' };

  let editor = $state<Anchor | null>(null);
  const { name, note, hidden } = $derived(sheet);
</script>

<li class={['card row-of', { secret: hidden }]} data-testid={kind} data-name={name}>
  {@render picture?.()}
  <button class={['grow name', tone]} title={note || name} onclick={(event) => (editor = beside(event))}>
    <span class="two-lines">{name}</span>
  </button>
  {@render figure?.()}
  <EyeButton {name} shown={hidden ? 'hidden' : 'figures'} onclick={() => edit({ hidden: !hidden })} />
  {#if editor}
    <Popover at={editor} label="Edit {name}" onclose={() => (editor = null)}>
      <div class="display">
        <InlineText label="Name" value={name} onchange={(next) => next && edit({ name: next })} />
      </div>
      <SecretNote value={note} onchange={(next, visit) => edit({ note: next }, visit)} />
      {@render children()}
      <button class="button quiet leave" onclick={onremove}><LogOut />{LEAVING[kind]}</button>
    </Popover>
  {/if}
</li>

<style>
  li {
    min-height: 2.4em;
    gap: 0.45em;
    padding: 0.1em 0.6em;
    border-radius: var(--radius-control);
  }
  .name {
    padding-block: 0.2em;
    font-weight: 600;
    line-height: 1.15;
    text-align: left;
  }
  .leave {
    align-self: end;
  }
</style>
