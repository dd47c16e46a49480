<script lang="ts">
  import PenTool from '@lucide/svelte/icons/pen-tool';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { areaNames } from '#shared/battle/areas';
  import { outlineOf } from '#shared/geometry/bases';
  import type { Point } from '#shared/geometry/points';
  import { shownUnit } from '#shared/shown-lengths';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import KnownTo from '../../rules/KnownTo.svelte';
  import { freeName } from '../../rules/names';
  import LengthField from '../../terrain/LengthField.svelte';
  import type { BattleGame } from '../battle-game';

  interface Props {
    game: BattleGame;
    /** With a spot, it only offers a new area. A tape-measure battle needs no spot, since it keeps no places. */
    spot?: Point;
    onmark?: () => void;
    ondraw?: () => void;
  }

  let { game, spot, onmark, ondraw }: Props = $props();

  const USUAL_DIAMETER = 15;

  let diameter = $state(USUAL_DIAMETER);
  let typed = $state('');
  const { battle } = $derived(game.now.view);
  const { areas = [], table, tape } = $derived(battle);
  const usualName = $derived(freeName('Area', areaNames(battle)));

  function mark(event: SubmitEvent): void {
    event.preventDefault();
    const [x, y] = spot ?? [table.width / 2, table.height / 2];
    const name = tidyName(typed) || usualName;
    void game.submit({
      do: 'set-area',
      area: { id: crypto.randomUUID(), name, outline: outlineOf({ diameter }, [x, y, 0]), knownTo: [] },
    });
    typed = '';
    onmark?.();
  }
</script>

<h2 class="caption">{spot ? 'A secret area round this spot' : 'Areas'}</h2>
{#each spot ? [] : areas as area (area.id)}
  <div class="row-of" data-testid="area">
    <b class="name one-line" dir="auto">{area.name}</b>
    <KnownTo
      label="Who knows of {area.name}"
      knownTo={area.knownTo}
      onchange={(knownTo) => game.submit({ do: 'set-area', area: { ...area, knownTo } })}
    />
    <button
      class="button quiet square"
      aria-label="Remove {area.name}"
      onclick={() => game.submit({ do: 'remove-area', area: area.id })}
    >
      <X />
    </button>
  </div>
{/each}
{#if spot || tape}
  <form class="row-of" onsubmit={mark}>
    <input
      class="field called"
      aria-label="Name of the new area"
      placeholder={usualName}
      maxlength={LONGEST_NAME}
      dir="auto"
      bind:value={typed}
    />
    {#if spot}
      <LengthField
        label="Width of the area"
        value={diameter}
        least={1}
        most={Math.max(table.width, table.height)}
        onchange={(to) => (diameter = to)}
      />
      <span class="muted">{shownUnit()}</span>
    {/if}
    <button class="button"><Plus />Mark it</button>
  </form>
{/if}
{#if ondraw && !tape}<button class="button" onclick={ondraw}><PenTool />Draw or reshape an area</button>{/if}

<style>
  .name {
    width: 10em;
    flex: none;
  }
  form {
    flex-wrap: wrap;
  }
  .called {
    width: 8em;
    flex: 2;
  }
</style>
