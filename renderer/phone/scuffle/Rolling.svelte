<script lang="ts">
  import { facesOf, type Die } from '#shared/dice';
  import type { HeroOrder, HeroView } from '#shared/scuffle/hero-view';
  import type { Seat } from '../seat.svelte';

  let { seat, dice, isReady }: { seat: Seat<HeroView, HeroOrder>; dice: Die[]; isReady: boolean } = $props();

  /** The faces of real dice, while they are being entered. */
  let faces = $state<(number | null)[] | null>(null);

  const names = $derived(
    dice.length > 1 && dice[0] === dice[1] ? `2d${dice[0]}` : dice.map((die) => `d${die}`).join(' and '),
  );
  const entered = $derived(faces?.filter((face) => face !== null) ?? []);

  const show = (dialog: HTMLDialogElement) => dialog.showModal();

  function send(): void {
    void seat.order({ do: 'roll', faces: entered });
    faces = null;
  }
</script>

<div class="actions">
  <button class="button" disabled={!isReady} onclick={() => (faces = dice.map(() => null))}>My dice</button>
  <button class="button main" disabled={!isReady} onclick={() => seat.order({ do: 'roll' })}>Roll {names}</button>
</div>
{#if faces}
  <dialog class="stack" aria-label="Your own dice" onclose={() => (faces = null)} {@attach show}>
    <div class="stack scrolls">
      {#each dice as die, index (index)}
        {const label = $derived(`The ${dice[0] === dice[1] ? ['first ', 'second '][index] : ''}d${die}`)}
        <div class="stack" role="group" aria-label={label}>
          <b>{label}</b>
          <div class={['faces', `d${die}`]}>
            {#each facesOf(die) as face (face)}
              <button
                class="button"
                aria-pressed={faces[index] === face}
                onclick={() => faces && (faces[index] = face)}
              >
                {face}
              </button>
            {/each}
          </div>
        </div>
      {/each}
    </div>
    <div class="actions">
      <button class="button" onclick={() => (faces = null)}>Back</button>
      <button class="button main" disabled={entered.length < dice.length} onclick={send}>That’s my roll</button>
    </div>
  </dialog>
{/if}

<style>
  dialog {
    width: 100%;
    max-width: 760px;
    max-height: 100%;
    gap: var(--space-3);
    margin: auto auto 0;
    padding: var(--space-3) var(--space-4);
    border: 0;
    border-radius: 18px 18px 0 0;
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: #0009;
  }
  .faces {
    display: grid;
    gap: var(--space-1);
    grid-template-columns: repeat(6, 1fr);
  }
  .d20 {
    grid-template-columns: repeat(5, 1fr);
  }
  .faces > .button {
    padding: 0;
    font-size: var(--size-lead);
  }
  @media (min-width: 540px) {
    .d20 {
      grid-template-columns: repeat(10, 1fr);
    }
  }
</style>
