<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { clamp } from '#shared/clamp';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    onchange: (value: number) => void;
  }

  let { label, value, min = 0, max = 99, onchange }: Props = $props();

  function typed(field: HTMLInputElement): void {
    const number = Number(field.value.replace('−', '-'));
    if (field.value.trim() !== '' && Number.isInteger(number)) onchange(clamp(number, min, max));
    field.value = `${value}`;
    field.blur();
  }
</script>

<span class="stepper" data-repeats>
  <button class="button" aria-label="{label}: less" disabled={value <= min} onclick={() => onchange(value - 1)}>
    <Minus />
  </button>
  <input
    aria-label={label}
    inputmode="numeric"
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onchange={({ currentTarget }) => typed(currentTarget)}
  />
  <button class="button" aria-label="{label}: more" disabled={value >= max} onclick={() => onchange(value + 1)}>
    <Plus />
  </button>
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    align-items: center;
  }
  .button {
    width: 1.9em;
    min-height: 1.9em;
    padding: 0;
  }
  input {
    width: 2em;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 800;
    text-align: center;
  }
</style>
