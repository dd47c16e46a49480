<script lang="ts">
  import { pictureUrl } from '#shared/pictures';
  import { showing } from '../showing.svelte';

  let { picture }: { picture: string } = $props();
</script>

<!-- Keyed, or the last handout would stay up while this one loads. -->
{#key picture}
  <h1>
    <img data-testid="tv-handout" src={pictureUrl(picture)} alt="A handout" onerror={() => (showing.failed = true)} />
  </h1>
{/key}

<style>
  h1,
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
  img {
    background: #000;
    object-fit: contain;
  }
</style>
