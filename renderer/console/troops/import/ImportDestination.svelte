<script lang="ts">
  import { tick } from 'svelte';
  import type { TroopPreview } from '#shared/api/troops';
  import { MOST_ROSTERS_IMPORTED, MOST_TROOPS } from '#shared/troops/terms';
  import { count, list } from '#shared/words';
  import type { RosterLibrary } from '../roster-library.svelte';
  import { joining, replacing, rostersByGroup, withDistinctNames } from './destination';

  interface Props {
    library: RosterLibrary;
    preview: TroopPreview;
    reading: boolean;
    ondone: () => void;
    onerror: (error: unknown) => void;
  }

  let { library, preview, reading, ondone, onerror }: Props = $props();

  type Way = 'each' | 'new' | 'add' | 'replace';

  const MOST_NAMED = 4;

  const open = $derived(library.open?.isStarter ? undefined : library.open);
  const rosters = $derived(rostersByGroup(preview));
  const canSplit = $derived(rosters.length > 1 && rosters.length <= MOST_ROSTERS_IMPORTED);
  const incoming = $derived(withDistinctNames(preview.troops));
  const isRenamed = $derived(incoming.some((troop, at) => troop !== preview.troops[at]));

  const ways = $derived.by(() => {
    const all: [Way, string | false | undefined][] = [
      ['each', canSplit && `A roster for each ${preview.groupedBy}`],
      ['new', canSplit ? 'One new roster' : 'New roster'],
      ['add', open && 'Add to this roster'],
      ['replace', open && 'Replace this roster'],
    ];
    return all.filter(([, label]) => label);
  });
  // Sections are as often "Infantry" and "Vehicles" as armies, so they stay together unless they share a name.
  const usualWay = $derived.by((): Way => {
    if (canSplit && (preview.groupedBy === 'faction' || isRenamed)) return 'each';
    return open?.value.profiles.length === 0 ? 'add' : 'new';
  });
  let chosen = $state<Way>();
  const way = $derived(ways.find(([each]) => each === chosen)?.[0] ?? usualWay);
  let taking = $state(false);

  const earlier = $derived(way === 'add' || way === 'replace' ? (open?.value.profiles ?? []) : []);
  const profiles = $derived((way === 'add' ? joining : replacing)(earlier, incoming));
  const largest = $derived(way === 'each' ? Math.max(...rosters.map((each) => each.profiles.length)) : profiles.length);
  const isWhole = $derived(preview.findings.every(({ kind }) => kind !== 'problem'));

  const outcome = $derived.by(() => {
    if (incoming.length === 0) return 'Nothing has changed.';
    if (largest > MOST_TROOPS) return `That makes ${largest} troops in a roster, over the limit of ${MOST_TROOPS}.`;
    if (way === 'each') {
      if (rosters.length > MOST_NAMED) return `They become ${rosters.length} rosters.`;
      return `They become the rosters ${list(rosters.map(({ name }) => `“${name}”`))}.`;
    }
    const renamed = isRenamed ? ` Troops of one name get their ${preview.groupedBy} after it.` : '';
    if (way === 'new' || !open) return `They become the roster “${preview.name}”.${renamed}`;
    const namesakes = earlier.filter(({ name }) => incoming.some(({ profile }) => profile.name === name)).length;
    const updates = namesakes > 0 ? `, and update ${count(namesakes, 'namesake')} from the table’s columns` : '';
    if (way === 'add') return `They join “${open.value.name}”${updates}.${renamed}`;
    return `They replace ${count(earlier.length, 'troop')} in “${open.value.name}”. Undo restores them.${renamed}`;
  });

  async function take(): Promise<void> {
    taking = true;
    // Creating a roster opens it, which changes what is derived here.
    const created = way === 'each' ? rosters : [{ name: preview.name, profiles }];
    if (open && (way === 'add' || way === 'replace')) open.change({ ...open.value, profiles });
    else for (const roster of created) await library.create(roster);
    ondone();
  }
</script>

<footer class="row-of">
  {#if ways.length > 1}
    <div class="segments" role="group" aria-label="Where the troops go">
      {#each ways as [each, label] (each)}
        <button class="button" aria-pressed={way === each} onclick={() => (chosen = each)}>{label}</button>
      {/each}
    </div>
  {/if}
  <p class="grow muted">{outcome}</p>
  <button
    class={['button', isWhole ? 'main' : 'tall']}
    disabled={reading || taking || incoming.length === 0 || largest > MOST_TROOPS}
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
