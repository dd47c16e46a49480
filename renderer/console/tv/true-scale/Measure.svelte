<script lang="ts">
  import { parseLength, type LengthUnit } from '#shared/lengths';
  import { isolate } from '#shared/words';

  interface Props {
    label: string;
    /** The unit of a figure that is typed without one. */
    unit: LengthUnit;
    /** In centimetres. */
    onmeasure: (length: number) => void;
    onfault: (why: string) => void;
  }

  let { label, unit, onmeasure, onfault }: Props = $props();

  let typed = $state('');

  /** The field is emptied, because the same reading taken twice would correct the scale twice. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() === '') return;
    const length = parseLength(unit, typed);
    if (length.ok) onmeasure(length.value);
    else onfault(`“${isolate(typed.trim())}” ${length.error}.`);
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
