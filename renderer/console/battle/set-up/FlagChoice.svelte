<script lang="ts">
  import { hasFlag, withFlag } from '#shared/flags';
  import { privacy } from '../../secrets/privacy.svelte';
  import { ask } from '../../shell/client';

  /** `flags` stays undefined, which means the campaign's, until one is changed. */
  let { read, flags = $bindable() }: { read: string[]; flags?: string[] } = $props();

  let usual = $state.raw<string[]>([]);
  const shown = $derived(flags ?? usual);

  $effect(() => {
    if (!privacy.on)
      void ask('plan.flags', {}).then((all) => (usual = all.flatMap(({ flag, on }) => (on ? flag : []))));
  });
</script>

<div class="card secret stack" role="group" aria-label="Flags">
  <b class="secret-text">Flags, for this battle</b>
  {#each read as flag (flag)}
    <label class="row-of">
      <input
        type="checkbox"
        bind:checked={() => hasFlag(shown, flag), (on) => (flags = withFlag(shown, { flag, on }))}
      />
      <bdi>{flag}</bdi>
    </label>
  {/each}
</div>
