<script lang="ts">
  import Move from '@lucide/svelte/icons/move';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import type { Pin } from '#shared/battle/model';
  import type { Anchor } from '../../shell/anchor';
  import Popover from '../../shell/Popover.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { game, tools, pin, at }: { game: BattleGame; tools: Toolbox; pin: Pin; at: Anchor } = $props();

  let text = $state(untrack(() => pin.text));
  const isNew = untrack(() => !game.now.view.battle.pins?.some(({ id }) => id === pin.id));

  /** What was typed is kept however the editor is left. A bare marker is pinned only on request. */
  function close(asked = false): void {
    if (text !== pin.text || (asked && isNew)) void game.submit({ do: 'set-pin', pin: { ...pin, text } });
    else game.typing(null);
    tools.menu = null;
  }

  function remove(): void {
    void game.submit({ do: 'remove-pin', pin: pin.id });
    tools.menu = null;
  }

  function lift(): void {
    const lifted = { ...pin, text };
    close();
    tools.carry(lifted);
  }

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // The key that opened it may still be down.
    if (!event.repeat) close(true);
  }
</script>

<Popover {at} label="Secret note" onclose={() => close()}>
  <label class="stack">
    <b class="secret-text">Only you see this</b>
    <textarea
      class="field"
      rows="4"
      maxlength="20000"
      dir="auto"
      placeholder="A note to yourself, or nothing for a bare marker"
      data-autofocus
      bind:value={text}
      oninput={({ currentTarget }) => game.typing({ do: 'set-pin', pin: { ...pin, text: currentTarget.value } })}
      onkeydown={enter}></textarea>
  </label>
  <div class="row-of">
    {#if !isNew}
      <button class="button quiet" onclick={remove}><Trash />Remove</button>
      <button class="button quiet" onclick={lift}><Move />Move</button>
    {/if}
    <button class="button offer grow" onclick={() => close(true)}>{isNew ? 'Pin it' : 'Done'}<kbd>Enter</kbd></button>
  </div>
</Popover>

<style>
  textarea {
    padding-block: 0.4em;
    resize: none;
  }
</style>
