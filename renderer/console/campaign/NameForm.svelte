<script lang="ts">
  import { LONGEST_NAME } from '#shared/names';

  interface Props {
    label: string;
    action: string;
    value?: string;
    focus?: boolean;
    /** Whether it may be left empty. */
    optional?: boolean;
    onsubmit: (name: string) => void;
  }

  let { label, action, value = '', focus = false, optional = false, onsubmit }: Props = $props();

  let name = $derived(value);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit(name.trim());
    name = value;
  }
</script>

<form class="row-of" onsubmit={submit}>
  <label class="stack grow">
    <span class="caption">{label}</span>
    <input class="field" maxlength={LONGEST_NAME} dir="auto" data-autofocus={focus || undefined} bind:value={name} />
  </label>
  <button class="button offer" disabled={!optional && name.trim() === ''}>{action}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>
