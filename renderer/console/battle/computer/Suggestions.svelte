<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Suggestion } from '#shared/battle/computer';
  import { figureIn } from '#shared/battle/views';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { ask } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import { actionWords, actorOf, suggestionMarks } from './suggestion';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  /** Advice lasts only as long as the position that it was given for. */
  let advice = $state.raw<{ position: object; list: Suggestion[] | null } | null>(null);
  let looked = $state(0);
  const { view } = $derived(game.now);
  const given = $derived(advice?.position === view ? advice : null);
  const list = $derived(given?.list ?? []);

  async function suggest(): Promise<void> {
    const position = view;
    advice = given ? null : { position, list: null };
    looked = 0;
    const thought = advice && (await ask('computer.suggest', {}));
    if (advice?.position === position) advice = { position, list: thought };
  }

  async function take({ opening = [], command }: Suggestion): Promise<void> {
    for (const step of [...opening, command]) if (!(await game.submit(step))) return;
  }

  onKey(
    'game',
    keyMap(() => ({
      h: suggest,
      ...Object.fromEntries(list.map((suggestion, index) => [index + 1, () => take(suggestion)])),
    })),
  );

  // Esc first leaves the active tool, or deselects the unit.
  const isOnTop = $derived(given !== null && tools.name === 'select' && !tools.select.selected && !game.objection);
  onKey(
    'screen',
    keyMap(() => ({ escape: isOnTop && (() => (advice = null)) })),
  );

  $effect(() => {
    const command = list[looked]?.command;
    tools.advice = command ? suggestionMarks(view, command) : [];
    return () => (tools.advice = []);
  });
</script>

<button class="button" aria-pressed={given !== null} onclick={suggest}>
  <Lightbulb />{given && !given.list ? 'Thinking…' : 'Suggest a move'}<kbd>H</kbd>
</button>
{#if list.length > 0}
  <ol class="stack" aria-label="Suggestions">
    {#each list as suggestion, index (index)}
      {const actor = $derived(figureIn(view, actorOf(suggestion.command)))}
      <li>
        <button
          class={['button', { offer: index === looked }]}
          onclick={() => take(suggestion)}
          onpointerenter={() => (looked = index)}
          onfocus={() => (looked = index)}
        >
          {#if actor}<SideBadge side={actor.side} number={actor.number} />{/if}
          <span class="grow">
            {actionWords(view, suggestion.command)}{suggestion.opening ? ', opening a door' : ''}<span
              class="small muted"
            >
              {suggestion.why}.
            </span>
          </span>
          <kbd>{index + 1}</kbd>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  li button {
    width: 100%;
    gap: var(--space-2);
    padding-block: 0.4em;
    text-align: left;
    white-space: normal;
  }
  .small {
    display: block;
    font-weight: 400;
  }
</style>
