<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';

  let {
    label = 'Only you see this',
    value,
    onchange,
  }: { label?: string; value: string; onchange: (value: string) => void } = $props();
</script>

<label class="card secret stack">
  <b class="row-of secret-text"><EyeOff />{label}</b>
  <textarea
    maxlength="20000"
    dir="auto"
    placeholder="A note to yourself"
    {value}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}></textarea>
</label>

<style>
  label {
    gap: 2px;
    padding: 0.5em 0.7em;
  }
  textarea {
    max-height: 12em;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    resize: none;
    field-sizing: content;
  }
  label:focus-within {
    border-style: solid;
  }
</style>
