<script lang="ts">
  import { pictureUrl } from '#shared/pictures';
  import { showing } from '../showing.svelte';

  let { picture }: { picture: string } = $props();
</script>

<!-- Keyed, or the last handout would stay up while this one loads. -->
{#key picture}
  <img data-testid="tv-handout" src={pictureUrl(picture)} alt="" onerror={() => (showing.failed = true)} />
{/key}

<style>
  img {
    width: 100%;
    height: 100%;
    background: #000;
    object-fit: contain;
  }
</style>
