<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { SIDES, type Side } from '#shared/battle/terms';
  import { PAPERS, usualPaper, type Paper } from '#shared/paper';
  import { messageOf } from '#shared/result';
  import { privacy } from '../secrets/privacy.svelte';
  import type { Anchor } from '../shell/anchor';
  import { ask } from '../shell/client';
  import Popover from '../shell/Popover.svelte';
  import { copyFor, factionsIn, hasSecrets, isDoubleBlind, KIND_NAMES, type Printout } from './printout';
  import { savePdf } from './save-pdf';

  interface Props {
    label: string;
    at: Anchor;
    /** The referee's copy, and the players'. */
    printout: Printout;
    players: Printout;
    onclose: () => void;
  }

  let { label, at, printout, players, onclose }: Props = $props();

  const CONTENTS: Record<Printout['is'], string> = {
    roster: 'Every troop’s profile, with damage boxes for two units of each.',
    armies: 'Each army on its own page: profiles, and damage boxes with the damage carried so far.',
    battle: 'Each side on its own page: profiles, and damage boxes as the battle stands.',
    scenario: 'The map to scale, the briefing, how to win, and the ready forces with damage boxes.',
    crew: 'A card to cut out for each hero.',
    'battle-reference': 'The rules of a battle on one page.',
    'scuffle-reference': 'The rules of a scuffle on one page, with this campaign’s ladder.',
  };

  let paper = $state<Paper>();
  let secrets = $state(false);
  /** In a double-blind battle, whose copy it is. With none, it is the public's. */
  let side = $state<Side | undefined>(privacy.side);
  let working = $state(false);
  let saved = $state<string | null>(null);
  /** The console's own banner may be behind a dialog. */
  let failure = $state<string | null>(null);

  void ask('print.paper', {}).then((chosen) => (paper ??= chosen ?? usualPaper(navigator.language)));

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (working) return;
    [working, failure] = [true, null];
    await work().catch((error: unknown) => (failure = messageOf(error)));
    working = false;
  }

  function choose(chosen: Paper): void {
    [paper, saved] = [chosen, null];
    void ask('print.choose-paper', { paper });
  }

  const save = () =>
    attempt(async () => {
      const own = !secrets && side && isDoubleBlind(printout) ? side : undefined;
      const copy = own ? await copyFor({ is: 'side', side: own }, printout) : secrets ? printout : players;
      saved = paper ? await savePdf(copy, paper, secrets, own) : null;
    });
</script>

<Popover {at} {label} {onclose}>
  <h2 class="display">{KIND_NAMES[printout.is]}</h2>
  <p class="muted">{CONTENTS[printout.is]}</p>
  <div class="segments" role="group" aria-label="Paper">
    {#each PAPERS as each (each)}
      <button class="button" aria-pressed={paper === each} onclick={() => choose(each)}>{each}</button>
    {/each}
  </div>
  {#if isDoubleBlind(printout) && !secrets}
    <div class="segments" role="group" aria-label="Whose copy" data-secret>
      {#each [undefined, ...SIDES] as each (each ?? 'both')}
        <button class="button" aria-pressed={side === each} onclick={() => ([side, saved] = [each, null])}>
          <span class="one-line">For {each ? factionsIn(printout)[each].tag : 'both'}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if hasSecrets(printout, players)}
    <label class="card row-of secret">
      <span class="secret-text"><EyeOff /></span>
      <span class="grow"><b class="secret-text">Referee’s copy</b>, with the secrets</span>
      <input type="checkbox" bind:checked={secrets} onchange={() => (saved = null)} />
    </label>
  {/if}
  <button class={['button', saved ? 'tall' : 'main']} data-autofocus aria-busy={working} onclick={save}>
    {working ? 'Working…' : 'Save as PDF'}
  </button>
  {#if saved}
    <p class="small muted" role="status">Saved as <bdi>{saved}</bdi></p>
    <button class="button main" onclick={() => attempt(() => ask('print.open', {}))}>Open it to print</button>
  {/if}
  {#if failure}<p class="warning" role="alert">{failure}</p>{/if}
</Popover>
