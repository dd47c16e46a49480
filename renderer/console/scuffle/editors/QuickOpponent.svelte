<script lang="ts">
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { aliasCalled, hiding, newOpponentSheet } from '#shared/scuffle/sheets';
  import { MOST_GUMPTION } from '#shared/scuffle/terms';
  import { LONGEST_NAME } from '#shared/names';

  /** `name` is what has been typed so far, by which a list beside it can be searched. */
  let { name = $bindable(''), onadd }: { name?: string; onadd: (sheet: OpponentSheet, count: number) => void } =
    $props();

  const MOST_AT_ONCE = 20;

  let form: HTMLFormElement;
  let nameField: HTMLInputElement;
  let gumption = $state(3);
  let harm = $state(1);
  let scary = $state(false);
  let hidden = $state(false);
  let goesBy = $state('');
  let count = $state(1);

  /** Adds what has been typed, if anything has. Returns false if it cannot be used, and the field then says why. */
  export const take = (): boolean =>
    name.trim() === '' || add(newOpponentSheet(name.trim(), gumption, harm, scary ? ['Scary'] : []));

  /** Adds as many as the form says, as secretly as it says, and readies it for the next. */
  export function add(sheet: OpponentSheet): boolean {
    if (!form.reportValidity()) return false;
    const alias = goesBy.trim() && { alias: aliasCalled(goesBy.trim()) };
    onadd({ ...sheet, ...alias, ...(hidden && hiding(sheet)) }, count);
    [name, scary, hidden, goesBy, count] = ['', false, false, '', 1];
    nameField.focus();
    return true;
  }

  const selectAll = ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select();
</script>

<form bind:this={form} onsubmit={(event) => (event.preventDefault(), take())}>
  <label class="name">
    <span class="caption">Opponent</span><input
      class="field"
      maxlength={LONGEST_NAME}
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
  </div>
  <label data-secret>
    <span class="caption">Goes by</span><input
      class="field"
      maxlength={LONGEST_NAME}
      dir="auto"
      placeholder="Its own name"
      title="What the players call it until it is unmasked"
      bind:value={goesBy}
    />
  </label>
  <label>
    <span class="caption">How many</span><input
      class="field"
      type="number"
      required
      min="1"
      max={MOST_AT_ONCE}
      onfocus={selectAll}
      bind:value={count}
    />
  </label>
  <button class="button offer" disabled={name.trim() === ''}>Add</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.8em 4.5em;
    align-items: end;
    gap: var(--space-2);
  }
  .rest {
    grid-column: 1 / -1;
    gap: var(--space-3);
  }
</style>
