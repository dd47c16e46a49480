<script lang="ts">
  import type { Portrait as GameThumbnail } from '#shared/scuffle/model';
  import Portrait from '../../ui/scuffle/Portrait.svelte';

  let { portrait, out = false }: { portrait: GameThumbnail; out?: boolean } = $props();
</script>

<span><Portrait {portrait} mood={out ? 'out' : 'ready'} /></span>

<style>
  span {
    display: block;
    width: var(--avatar, 100%);
    flex: none;
    border-radius: 18%;
    background: var(--toon-sky);
    overflow: hidden;
  }
</style>
