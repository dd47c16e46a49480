<script lang="ts">
  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    unit?: string;
    disabled?: boolean;
    onchange: (value: number) => void;
  }

  let { label, value, least, most, unit = ' cm', disabled = false, onchange }: Props = $props();

  let refused = $state(false);
  const shown = $derived(`${Number(value.toFixed(1))}`);

  function typed(field: HTMLInputElement): void {
    const text = field.value.replace(/cm|°/i, '').replace(',', '.').trim();
    const number = Math.round(Number(text) * 10) / 10;
    refused = text === '' || !(number >= least && number <= most);
    field.value = shown;
    if (!refused && `${number}` !== shown) onchange(number);
  }

  function finish({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === 'Escape') currentTarget.value = shown;
    if (key === 'Enter') currentTarget.blur();
  }
</script>

<!-- It belongs in a wrapping row, under which the message takes a line. -->
<input
  class="field"
  aria-label={label}
  inputmode="decimal"
  maxlength="12"
  value={shown}
  {disabled}
  onkeydown={finish}
  onfocus={({ currentTarget }) => {
    refused = false;
    currentTarget.select();
  }}
  onchange={({ currentTarget }) => typed(currentTarget)}
/>
{#if refused}<p class="small refuse-text" role="alert">
    {label} must be from {least} to {Number(most.toFixed(1))}{unit}.
  </p>{/if}

<style>
  input {
    width: 3.5em;
    flex: 1;
    padding: 0 0.5em;
  }
  input:disabled {
    border-color: var(--line);
    color: var(--text-2);
  }
  p {
    width: 100%;
    order: 1;
  }
</style>
