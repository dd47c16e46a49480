<script lang="ts">
  interface Props {
    label: string;
    note: string;
    checked: boolean;
    secret?: boolean;
  }

  let { label, note, checked = $bindable(), secret = false }: Props = $props();
</script>

<label class={['row-of card', { secret }]}>
  <span class="grow">
    <b class={{ 'secret-text': secret }}>{label}</b><span class={['small', { muted: !secret }]}>{note}</span>
  </span>
  <input type="checkbox" bind:checked />
</label>

<style>
  .small {
    display: block;
  }
</style>
