<script lang="ts">
  import { clamp } from '#shared/clamp';
  import { parseLength } from '#shared/lengths';
  import { shownFigure, shownUnit } from '#shared/shown-lengths';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    /** For a figure that is not a length: what follows it, such as "°". */
    unit?: string;
    disabled?: boolean;
    onchange: (value: number) => void;
  }

  let { label, value, least, most, unit, disabled = false, onchange }: Props = $props();

  let refused = $state(false);
  const inInches = $derived(unit === undefined && shownUnit() === 'in');
  const figureOf = (amount: number): number => (inInches ? shownFigure(amount, 2) : Number(amount.toFixed(1)));
  const shown = $derived(`${figureOf(value)}`);

  function read(text: string): number {
    if (unit !== undefined)
      return text.trim() ? Math.round(Number(text.replace('°', '').replace(',', '.')) * 10) / 10 : NaN;
    const length = parseLength(shownUnit(), text);
    if (!length.ok) return NaN;
    // A tenth of a centimetre would turn 6 inches into 5.98.
    return inInches ? length.value : Math.round(length.value * 10) / 10;
  }

  function typed(field: HTMLInputElement): void {
    const amount = read(field.value);
    refused = !(figureOf(amount) >= figureOf(least) && figureOf(amount) <= figureOf(most));
    field.value = shown;
    if (!refused && `${figureOf(amount)}` !== shown) onchange(clamp(amount, least, most));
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
    {label} must be from {figureOf(least)} to {figureOf(most)}{unit ?? ` ${shownUnit()}`}.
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
