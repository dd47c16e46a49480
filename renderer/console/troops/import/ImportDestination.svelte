<script lang="ts">
  import { tick } from 'svelte';
  import type { TroopPreview } from '#shared/api/troops';
  import { MOST_TROOPS } from '#shared/troops/terms';
  import { count } from '#shared/words';
  import { keepingPictures, merged } from '../roster-edits';
  import type { RosterLibrary } from '../roster-library.svelte';

  interface Props {
    library: RosterLibrary;
    preview: TroopPreview;
    reading: boolean;
    ondone: () => void;
    onerror: (error: unknown) => void;
  }

  let { library, preview, reading, ondone, onerror }: Props = $props();

  const WAYS = [
    ['new', 'New roster'],
    ['add', 'Add to this roster'],
    ['replace', 'Replace this roster'],
  ] as const;

  const open = $derived(library.open?.isStarter ? undefined : library.open);
  let way = $derived<(typeof WAYS)[number][0]>(open?.value.profiles.length === 0 ? 'add' : 'new');
  let taking = $state(false);

  const incoming = $derived(preview.troops.map(({ profile }) => profile));
  const earlier = $derived(way === 'new' ? [] : (open?.value.profiles ?? []));
  const profiles = $derived(way === 'add' ? merged(earlier, incoming) : keepingPictures(earlier, incoming));
  const isWhole = $derived(preview.findings.every(({ kind }) => kind !== 'problem'));
  const outcome = $derived.by(() => {
    if (profiles.length > MOST_TROOPS) return `That makes ${profiles.length} troops, over the limit of ${MOST_TROOPS}.`;
    if (way === 'new' || !open) return `They become the roster “${preview.name}”.`;
    if (way === 'replace')
      return `“${open.value.name}” loses its ${count(earlier.length, 'troop')}. Undo restores them.`;
    const namesakes = earlier.length + incoming.length - profiles.length;
    return `They join “${open.value.name}”${namesakes > 0 ? `, and replace ${count(namesakes, 'namesake')}` : ''}.`;
  });

  async function take(): Promise<void> {
    taking = true;
    if (way === 'new' || !open) await library.create({ name: preview.name, profiles });
    else open.change({ ...open.value, profiles });
    ondone();
  }
</script>

<footer class="row-of">
  {#if open}
    <div class="segments" role="group" aria-label="Where the troops go">
      {#each WAYS as [each, label] (each)}
        <button class="button" aria-pressed={way === each} onclick={() => (way = each)}>{label}</button>
      {/each}
    </div>
  {/if}
  <p class="grow muted">{incoming.length > 0 ? outcome : 'Nothing has changed.'}</p>
  <button
    class={['button', isWhole ? 'main' : 'tall']}
    disabled={reading || taking || incoming.length === 0 || profiles.length > MOST_TROOPS}
    {@attach (button) => void tick().then(() => isWhole && button.focus())}
    onclick={() =>
      take()
        .catch(onerror)
        .finally(() => (taking = false))}
  >
    Import {isWhole || incoming.length === 0
      ? count(incoming.length, 'troop')
      : `only the ${incoming.length} that can be read`}
  </button>
</footer>
