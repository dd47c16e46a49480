<script lang="ts">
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
  <input class="field" type="number" min="0" step="any" placeholder={placeholder?.toString()} bind:value />
  <span class="muted">cm</span>
</label>

<style>
  .field {
    width: 6.5em;
  }
</style>
