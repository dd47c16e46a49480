<script lang="ts">
  import { untrack } from 'svelte';
  import { facesOf, type Die } from '#shared/dice';

  interface Props {
    dice: readonly { die: Die; label: string }[];
    onroll: (faces: number[]) => void;
    onclose: () => void;
  }

  let { dice, onroll, onclose }: Props = $props();

  const faces = $state<(number | null)[]>(untrack(() => dice.map(() => null)));
  const entered = $derived(faces.filter((face) => face !== null));

  const show = (dialog: HTMLDialogElement) => dialog.showModal();

  function send(): void {
    onroll(entered);
    onclose();
  }
</script>

<dialog class="stack" aria-label="Your own dice" {onclose} {@attach show}>
  <div class="stack scrolls">
    {#each dice as { die, label }, index (index)}
      <div class="stack" role="group" aria-label={label}>
        <b>{label}</b>
        <div class={['faces', `d${die}`]}>
          {#each facesOf(die) as face (face)}
            <button class="button" aria-pressed={faces[index] === face} onclick={() => (faces[index] = face)}>
              {face}
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </div>
  <div class="actions">
    <button class="button" onclick={onclose}>Back</button>
    <button class="button main" disabled={entered.length < dice.length} onclick={send}>That’s my roll</button>
  </div>
</dialog>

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
  .d4,
  .d8 {
    grid-template-columns: repeat(4, 1fr);
  }
  .d10,
  .d20 {
    grid-template-columns: repeat(5, 1fr);
  }
  .faces > .button {
    padding: 0;
    font-size: var(--size-lead);
  }
  @media (min-width: 540px) {
    .d8 {
      grid-template-columns: repeat(8, 1fr);
    }
    .d10,
    .d20 {
      grid-template-columns: repeat(10, 1fr);
    }
  }
</style>
