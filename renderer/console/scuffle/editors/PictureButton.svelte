<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import { addPictureFile, LONGEST } from '../../shell/picture-file';

  let {
    label,
    use,
    onpick,
  }: { label: string; use: keyof typeof LONGEST; onpick: (picture: string, file: string) => unknown } = $props();

  let input: HTMLInputElement;

  async function picked(): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (file) onpick(await addPictureFile(file, LONGEST[use]), file.name);
  }
</script>

<button class="button" onclick={() => input.click()}><Image />{label}</button>
<input type="file" accept="image/*" hidden bind:this={input} onchange={picked} />
