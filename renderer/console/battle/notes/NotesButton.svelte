<script lang="ts">
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import SecretNote from '../../scuffle/editors/SecretNote.svelte';
  import { under, type Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import type { BattleGame } from '../battle-game';
  import RefereeLinks from '../rules/RefereeLinks.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  let at = $state<Anchor | null>(null);
  const { notes = '', pins = [], tape } = $derived(game.now.view.battle);
</script>

<button
  class={['button', notes ? 'secret secret-text' : 'quiet']}
  data-secret
  aria-label="Secret notes"
  aria-haspopup="dialog"
  title="Your secret notes on this battle"
  disabled={game.past !== null}
  onclick={(event) => (at = under(event))}
>
  <NotebookText />{tape ? 'Secret notes' : 'Notes'}
</button>
{#if at}
  {const anchor = $derived(at)}
  <Popover {at} label="Secret notes" onclose={() => (at = null)}>
    <SecretNote value={notes} onchange={(written, visit) => game.edit({ do: 'set-notes', notes: written }, visit)} />
    <RefereeLinks onopen={(panel) => (tools.open({ panel, anchor }), (at = null))} />
    {#if pins.length > 0}<h2 class="caption">Pinned to the table</h2>{/if}
    {#each pins as pin (pin.id)}
      <button class="card secret" dir="auto" onclick={() => (tools.open({ pin, anchor }), (at = null))}>
        {pin.text || 'A marker'}
      </button>
    {/each}
  </Popover>
{/if}

<style>
  .card {
    overflow-wrap: anywhere;
    text-align: start;
    white-space: pre-line;
  }
</style>
