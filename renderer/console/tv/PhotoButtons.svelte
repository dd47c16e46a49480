<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import type { Photo } from '#shared/api/photos';
  import type { Result } from '#shared/result';
  import { ask } from '../shell/client';

  let { take }: { take: () => Promise<Result<Photo>> } = $props();

  let news = $state('');
  let refusal = $state('');
  let busy = false;

  async function share(send: (photo: Photo) => Promise<string>): Promise<void> {
    if (busy) return;
    [busy, news, refusal] = [true, 'Taking the picture…', ''];
    let outcome = '';
    try {
      const photo = await take();
      if (photo.ok) outcome = await send(photo.value);
      else refusal = photo.error;
    } finally {
      [busy, news] = [false, outcome];
    }
  }

  const copy = (photo: Photo) => ask('photo.copy', photo).then(() => 'Copied. Paste it into a chat.');
  const save = (photo: Photo) => ask('photo.save', photo).then((file) => (file ? `Saved as ${file}` : ''));
</script>

<div class="row-of">
  <button class="button grow" onclick={() => share(copy)}><Copy />Copy the picture</button>
  <button class="button grow" onclick={() => share(save)}><ImageDown />Save the picture</button>
</div>
{#if news}<p class="small go-text" role="status">{news}</p>{/if}
{#if refusal}<p class="small refuse-text" role="alert">{refusal}</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
