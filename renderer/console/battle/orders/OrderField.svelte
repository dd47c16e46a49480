<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { typedCharacter } from '#shared/keys';
  import { LONGEST_NAME } from '#shared/names';
  import { namesOf } from '../../shell/keyboard';
  import { hasOverlay, keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { Orders } from './orders.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  const orders = untrack(() => new Orders(game, tools));
  const deploying = $derived(game.now.view.setUp !== null);
  const order = $derived(orders.isOpen ? orders.order : null);
  const ghostIsSouth = $derived((tools.move.draft?.pose[1] ?? 0) > game.now.view.battle.table.height / 2);
  const open = () => orders.canOpen && !hasOverlay() && flushSync(() => orders.open());
  const close = () => (orders.isOpen = false);

  // The field takes the focus at once, even while keys are held back, or the F of "4 F7" would freeze the TV.
  onKey(
    'anywhere',
    keyMap(() => ({ '/': game.openAsk?.kind !== 'roll' && open })),
  );
  // During a roll the dice have the first claim on this key.
  onKey(
    'game',
    keyMap(() => ({ '/': open })),
  );

  $effect(() => {
    if (!orders.canOpen) close();
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing) return;
    const field = event.currentTarget;
    const names = namesOf(event);
    const character = typedCharacter(event.key, names);
    if (names[0] === 'enter' || names[0] === 'escape') {
      flushSync(close);
      if (names[0] === 'enter') orders.give();
    } else if (character !== null) {
      field.setRangeText(character, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
      field.dispatchEvent(new Event('input', { bubbles: true }));
    } else if (names[0] !== '/') return;
    event.preventDefault();
  }
</script>

{#if order}
  <section class="stack" aria-label="Type an order" data-testid="order">
    <div class="row-of">
      <input
        class="field grow"
        aria-label="Order"
        aria-describedby="order-reading"
        aria-invalid={orders.wasRefused}
        placeholder={deploying ? '4 F2' : '4 F7'}
        maxlength={LONGEST_NAME}
        spellcheck="false"
        bind:value={orders.text}
        oninput={() => (orders.wasRefused = false)}
        onblur={() => document.hasFocus() && close()}
        {onkeydown}
        {@attach (field) => field.focus()}
      />
      <kbd>Enter</kbd>
    </div>
    <p id="order-reading" aria-live="polite">
      {#if 'reading' in order}
        <b class="go-text">{order.reading}</b>
      {:else if orders.wasRefused}
        <b class="refuse-text">{order.fault}</b>
      {:else if deploying}
        A unit’s number and a square. The square says whose it is.
      {:else}
        <b>4 F7</b> moves 4. <b>4 2 x 3</b> attacks 3 with 4, and 2 supports.
      {/if}
    </p>
  </section>
{:else if orders.shortfall}
  <section class={{ north: ghostIsSouth }} role="status" data-testid="order-shortfall">{orders.shortfall}</section>
{/if}

<style>
  section {
    position: absolute;
    bottom: var(--space-2);
    width: min(30em, 100% - var(--space-5));
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--edge);
    border-radius: var(--radius-card);
    margin-inline: auto;
    background: var(--panel);
    box-shadow: var(--shadow);
    inset-inline: 0;
  }
  [role='status'] {
    width: fit-content;
    max-width: 90%;
    pointer-events: none;
  }
  .north {
    top: var(--space-6);
    bottom: auto;
  }
  input {
    height: var(--control-main);
    font: 800 var(--size-title) var(--font-text);
  }
</style>
