<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES } from '#shared/battle/terms';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { declaredAttack, onTableIn, type BattleGame } from '../battle-game';
  import ForceHeading from '../ForceHeading.svelte';
  import NotesButton from '../notes/NotesButton.svelte';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import Objectives from './Objectives.svelte';
  import TapeCard from './TapeCard.svelte';

  /** `children` are buttons for the whole battle, beside its notes. */
  let { game, tools, children }: { game: BattleGame; tools: Toolbox; children: Snippet } = $props();

  const { view } = $derived(game.shown);
  const { battle } = $derived(view);
  const choosing = $derived(battle.phase === 'action' && !battle.result && !game.past && !declaredAttack(game));

  /** A number picks a friend, and once one is picked, an enemy. */
  function pick(key: string): boolean {
    const wantsFriend = !tools.select.primary;
    const figure = onTableIn(view).find(
      ({ side, number, hidden }) => !hidden && `${number}` === key && (side === battle.side) === wantsFriend,
    );
    if (choosing && figure) tools.select.click(figure.id);
    return choosing && figure !== undefined;
  }

  onKey('game', pick);
  onKey(
    'game',
    keyMap(() => {
      const unit = choosing ? (tools.select.primary?.id ?? tools.select.hovered) : null;
      const move = (leaves: boolean) => unit !== null && (() => game.submit({ do: 'tape-move', unit, leaves }));
      return { m: move(false), l: move(true) };
    }),
  );
</script>

<div class={['area', { suspended: game.past }]} data-testid="tape">
  <div class="row-of strip">
    <Objectives {game} />
    <NotesButton {game} {tools} />
    {@render children()}
  </div>
  {#each SIDES as side (side)}
    <section data-testid="force-{side}" aria-label="{side} units">
      <ForceHeading {game} {side} />
      <ul class="scrolls">
        {#each view.scene.figures.filter((figure) => figure.side === side) as figure (figure.id)}
          <TapeCard {game} {tools} {figure} mayMove={choosing && side === battle.side} />
        {:else}
          <li class="muted">
            {battle.phase === 'set-up' ? 'No units yet. Pick them from the list on the right.' : 'None in sight.'}
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .area {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / 1fr 1fr;
    gap: 0 var(--space-4);
    padding: var(--space-2) var(--space-3);
    /* Not strict, which would trap its popovers inside it. */
    contain: size;
  }
  .suspended {
    box-shadow: inset 0 0 0 2px var(--refuse);
  }
  .strip {
    grid-column: 1 / -1;
  }
  section {
    display: flex;
    min-width: 0;
    flex-direction: column;
  }
  ul {
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--space-2);
    padding-top: var(--space-1);
    grid-auto-rows: max(10.4em, (100% - 2 * var(--space-2)) / 3);
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
  }
</style>
