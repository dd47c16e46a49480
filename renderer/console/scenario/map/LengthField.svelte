<script lang="ts">
  import { lengthFrom } from '#shared/lengths';
  import { shownFigure, shownUnit } from '#shared/shown-lengths';

  interface Props {
    label: string;
    /** Null while the field is empty. */
    value: number | null;
    placeholder?: number;
  }

  let { label, value = $bindable(), placeholder }: Props = $props();
</script>

<label class="row-of">
  <span class="grow">{label}</span>
  <input
    class="field"
    type="number"
    min="0"
    step="any"
    placeholder={placeholder === undefined ? undefined : `${shownFigure(placeholder, 4)}`}
    bind:value={
      () => (value === null ? null : shownFigure(value, 6)),
      (figure) => (value = figure === null ? null : lengthFrom(shownUnit(), figure))
    }
  />
  <span class="muted">{shownUnit()}</span>
</label>

<style>
  .field {
    width: 6.5em;
  }
</style>
