<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Trash from '@lucide/svelte/icons/trash';
  import { asKind, featureName, isPiece, WALL_KINDS, wallKindOf, type Feature } from '#shared/battle/terrain/features';
  import { capitalise } from '#shared/words';
  import IconButtons from '../shell/IconButtons.svelte';
  import InlineText from '../shell/InlineText.svelte';
  import { copyOf, rotated } from './edits';
  import PieceForm from './PieceForm.svelte';
  import Switches from './Switches.svelte';
  import { TURN_DEGREES } from '../editing/nudging';
  import { inPlay } from './words';
  import type { TerrainEditor } from './terrain-editor.svelte';

  let { editor, feature }: { editor: TerrainEditor; feature: Feature } = $props();

  const turn = (degrees: number) => () => editor.put([rotated(feature, degrees)]);
  const ACTIONS = [
    { label: 'Turn left', key: 'Q', Icon: RotateCcw, act: turn(-TURN_DEGREES), repeats: true },
    { label: 'Turn right', key: 'E', Icon: RotateCw, act: turn(TURN_DEGREES), repeats: true },
    {
      label: 'Duplicate',
      key: 'Ctrl+D',
      Icon: Copy,
      act: () => editor.add(copyOf(feature, editor.table)),
    },
    { label: 'Delete', key: 'Delete', Icon: Trash, act: () => editor.remove(feature.id) },
  ];
</script>

<section class="stack" aria-label="The chosen terrain" data-testid="selection">
  <header class="row-of">
    <div class="display grow">
      {#if isPiece(feature)}
        <InlineText
          label="Name of this piece"
          value={featureName(feature)}
          placeholder={capitalise(feature.kind)}
          onchange={(name) => editor.put([{ ...feature, name: name || undefined }])}
        />
      {:else}
        {featureName(feature)}
      {/if}
    </div>
    <IconButtons actions={ACTIONS} />
  </header>
  {#if isPiece(feature)}
    <PieceForm {editor} piece={feature} />
  {:else}
    <Switches
      label="It is a"
      values={WALL_KINDS}
      on={wallKindOf(feature)}
      onpress={(kind) => editor.put([asKind(feature, kind)])}
    />
    {#if feature.door}
      <Switches
        label="Now"
        values={['closed', 'open'] as const}
        on={feature.door}
        onpress={(door) => editor.put([{ ...feature, door }])}
      />
      <Switches
        label="Lock"
        values={['unlocked', 'locked'] as const}
        on={feature.locked ? 'locked' : 'unlocked'}
        onpress={(lock) => editor.put([{ ...feature, locked: lock === 'locked' }])}
      />
    {/if}
  {/if}
  <div class="card">
    <h3 class="caption">In play</h3>
    <p>{inPlay(feature)}</p>
    {#if isPiece(feature) && feature.cover}<p class="small muted">
        Cover counts only when the cover option is on.
      </p>{/if}
  </div>
</section>

<style>
  header {
    gap: 0;
  }
  .card p {
    margin-top: 0.25em;
  }
</style>
