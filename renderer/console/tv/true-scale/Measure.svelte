<script lang="ts">
  import { lengthFrom, parseLength, type LengthUnit } from '#shared/lengths';

  /** `unit` is that of a bare figure. The length is given in centimetres, or as NaN if what was typed is none. */
  let { label, unit, onmeasure }: { label: string; unit: LengthUnit; onmeasure: (length: number) => void } = $props();

  let typed = $state('');

  /** The field is emptied, because the same reading taken twice would correct the scale twice. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() === '') return;
    // A figure that is longer than any table is still a number, and is told the limit.
    onmeasure(parseLength(unit, typed) ?? lengthFrom(unit, Number(typed)));
    typed = '';
  }
</script>

<form class="row-of" onsubmit={submit}>
  <label class="row-of grow">
    <span class="grow">{label}</span>
    <input class="field" inputmode="decimal" bind:value={typed} />
  </label>
  <button class="button" disabled={typed.trim() === ''}>Set</button>
</form>

<style>
  input {
    width: 5em;
  }
</style>
