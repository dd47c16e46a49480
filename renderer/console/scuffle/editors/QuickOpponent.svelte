<script lang="ts">
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { newOpponentSheet } from '#shared/scuffle/sheets';
  import { MOST_GUMPTION } from '#shared/scuffle/terms';

  /** `name` is what has been typed so far, by which a list beside it can be searched. */
  let {
    name = $bindable(''),
    hidden = $bindable(false),
    onadd,
  }: { name?: string; hidden?: boolean; onadd: (sheet: OpponentSheet) => void } = $props();

  let form: HTMLFormElement;
  let nameField: HTMLInputElement;
  let gumption = $state(3);
  let harm = $state(1);
  let scary = $state(false);

  /** Adds what has been typed, if anything has. Returns false if it cannot be used, and the field then says why. */
  export function take(): boolean {
    if (name.trim() === '') return true;
    if (!form.reportValidity()) return false;
    onadd({
      ...newOpponentSheet(name.trim(), gumption, harm, scary ? ['Scary'] : []),
      shown: hidden ? 'hidden' : 'figures',
    });
    clear();
    return true;
  }

  /** Readies the form for the next opponent. */
  export function clear(): void {
    [name, scary, hidden] = ['', false, false];
    nameField.focus();
  }

  const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select();
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), take())}>
  <label class="name">
    <span class="caption">Opponent</span><input
      class="field"
      maxlength="200"
      dir="auto"
      placeholder="Type a name"
      data-autofocus
      bind:this={nameField}
      bind:value={name}
    />
  </label>
  <label>
    <span class="caption">Gumption</span><input
      class="field"
      type="number"
      required
      min="1"
      max={MOST_GUMPTION}
      onfocus={selectAll}
      bind:value={gumption}
    />
  </label>
  <label>
    <span class="caption">Harm</span><input
      class="field"
      type="number"
      required
      min="0"
      max="99"
      onfocus={selectAll}
      bind:value={harm}
    />
  </label>
  <div class="row-of rest">
    <label class="row-of"><input type="checkbox" bind:checked={scary} />Scary</label>
    <label class="row-of grow" data-secret><input type="checkbox" bind:checked={hidden} />Not on the TV</label>
    <button class="button offer" disabled={name.trim() === ''}>Add<kbd>Enter</kbd></button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5em 4.5em;
    gap: var(--space-2);
  }
  .rest {
    grid-column: 1 / -1;
    gap: var(--space-3);
  }
</style>
