<script lang="ts">
  import type { Threat } from '#shared/scuffle/model';
  import { newThreat } from '#shared/scuffle/sheets';
  import { freshId } from '../scuffle-game';

  let { onadd }: { onadd: (threat: Threat) => void } = $props();

  let form: HTMLFormElement;
  let nameField: HTMLInputElement;
  let name = $state('');
  let rounds = $state<number | null>(null);
  let hidden = $state(false);

  /** Adds what has been typed, if anything has. Returns false if it cannot be used, and the field then says why. */
  export function take(): boolean {
    if (name.trim() === '') return true;
    if (!form.reportValidity()) return false;
    onadd({ ...newThreat(freshId(), name.trim(), rounds), hidden });
    [name, rounds, hidden] = ['', null, false];
    nameField.focus();
    return true;
  }
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), take())}>
  <label>
    <span class="caption">Threat</span><input
      class="field"
      maxlength="200"
      dir="auto"
      placeholder="The reactor is overheating"
      data-autofocus
      bind:this={nameField}
      bind:value={name}
    />
  </label>
  <label>
    <span class="caption">Countdown</span><input
      class="field"
      type="number"
      min="1"
      max="99"
      placeholder="None"
      bind:value={rounds}
    />
  </label>
  <label class="row-of" data-secret><input type="checkbox" bind:checked={hidden} />Not on the TV</label>
  <button class="button offer" disabled={name.trim() === ''}>Add<kbd>Enter</kbd></button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7em;
    gap: var(--space-2);
  }
</style>
