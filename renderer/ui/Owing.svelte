<script lang="ts">
  import type { Owed } from '#shared/plan/views';
  import { capitalise, sentence } from '#shared/words';

  let { owed }: { owed: Owed } = $props();
</script>

{#if owed.text.trim()}
  Because <b><bdi>{owed.flag}</bdi></b>, <bdi>{sentence(owed.text)}</bdi>
{:else}
  <b><bdi>{sentence(capitalise(owed.flag))}</bdi></b>
{/if}
