<script lang="ts">
  import type { Portrait } from '#shared/scuffle/model';
  import { portraitUrl, type Mood } from './portrait';

  let { portrait, mood = 'ready' }: { portrait: Portrait; mood?: Mood } = $props();
</script>

<img
  class={{ greyed: portrait.kind === 'picture' && mood === 'out' }}
  src={portraitUrl(portrait, mood)}
  alt=""
  draggable="false"
/>

<style>
  img {
    width: 100%;
    aspect-ratio: 1;
    object-fit: cover;
  }
  .greyed {
    filter: grayscale(1) brightness(0.7);
  }
</style>
