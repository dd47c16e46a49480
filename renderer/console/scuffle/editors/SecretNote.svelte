<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';

  interface Props {
    label?: string;
    value: string;
    longest?: number;
    /** Hears of every key. `visit` stays the same until the field is left. */
    ontype?: (typed: { text: string; visit: string }) => unknown;
    /** Hears, with no `visit`, when the field is left with other text than it had. Before that it hears of every key. */
    onchange?: (value: string, visit?: string) => unknown;
  }

  let { label = 'Only you see this', value, longest = 20_000, ontype, onchange }: Props = $props();

  let visit = '';
</script>

<label class="card secret stack">
  <b class="row-of secret-text"><EyeOff />{label}</b>
  <textarea
    maxlength={longest}
    dir="auto"
    placeholder="A note to yourself"
    {value}
    onfocus={() => (visit = crypto.randomUUID())}
    oninput={({ currentTarget: { value: text } }) => (ontype?.({ text, visit }), onchange?.(text, visit))}
    onchange={({ currentTarget }) => onchange?.(currentTarget.value)}></textarea>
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
