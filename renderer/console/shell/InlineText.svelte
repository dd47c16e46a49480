<script lang="ts">
  import { LONGEST_NAME } from '#shared/names';
  import { onTyped } from './half-typed';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** It also has a dry run at each key: see `half-typed.ts`. */
    onchange: (value: string) => void;
  }

  let { label, value, placeholder = label, onchange }: Props = $props();

  function finish(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Escape') event.currentTarget.value = value;
    if (event.key === 'Escape' || event.key === 'Enter') event.currentTarget.blur();
  }
</script>

<!-- Text that reads as text until it is clicked. -->
<input
  aria-label={label}
  title={value || label}
  maxlength={LONGEST_NAME}
  dir="auto"
  {placeholder}
  {value}
  onkeydown={finish}
  {@attach onTyped((field) => onchange(field.value.trim()))}
/>

<style>
  input {
    width: 100%;
    min-width: 0;
    padding: 0.1em 0.3em;
    border: 0;
    border-radius: var(--radius-chip);
    background: none;
    text-overflow: ellipsis;
  }
  input:hover,
  input:focus {
    background: var(--raised);
  }
</style>
