<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { asArmy, factionFrom, type Identity } from '#shared/battle/factions';
  import type { ScenarioSummary } from '#shared/battle/choices';
  import { houseRulesIn, type HouseRules } from '#shared/battle/house-rules';
  import type { Options } from '#shared/battle/model';
  import { forEachSide, SIDES, type Side } from '#shared/battle/terms';
  import type { RosterOnOffer } from '#shared/api/scenarios';
  import { isSame } from '#shared/same';
  import { STARTER } from '#shared/troops/terms';
  import { LONGEST_NAME } from '#shared/names';
  import { factions, showFactions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import { keyMap, onKey } from '../../shell/keys.svelte';
  import { playAlone } from '../computer/play-alone';
  import FlagChoice from './FlagChoice.svelte';
  import { forcesOnOffer, hasOnlyFixedForces, type Forces } from './forces';
  import ForcesChoice from './ForcesChoice.svelte';
  import OptionsForm from './OptionsForm.svelte';
  import Switch from './Switch.svelte';

  let { chosen }: { chosen: ScenarioSummary } = $props();

  let rosters = $state.raw<RosterOnOffer[]>([]);
  let rosterPicked = $state('');
  let flags = $state.raw<string[]>();
  let title = $state('');
  /** The form waits for this, so that its first choice of forces cannot change under a click. */
  let hasArmies = $state<boolean>();
  let armies = $state.raw<Record<Side, Identity>>();
  let wanted = $state<Forces>();
  let alone = $state(false);
  let unseen = $state(false);
  let tape = $state(false);
  let wantsBare = $state(false);
  let players = $state(forEachSide(() => ''));
  /** What the referee has changed stays so when another table is chosen. */
  let changed = $state.raw<Partial<Options>>({});

  let usual = $state.raw<HouseRules>({});

  const options = $derived({ ...usual, ...chosen.options, ...changed });
  const offers = $derived(forcesOnOffer(chosen, hasArmies ?? false));
  const { forces } = $derived(offers.find((offer) => offer.forces === wanted) ?? offers[0]);
  const ready = $derived(forces === 'ready');
  const mayBeBare = $derived(chosen.origin === 'published' && !tape && !ready);
  const bare = $derived(wantsBare && mayBeBare);
  const mayPickRoster = $derived(
    chosen.origin !== 'library' && !hasOnlyFixedForces(chosen) && !ready && rosters.length > 0,
  );
  const roster = $derived((mayPickRoster && rosterPicked) || undefined);

  void ask('scenario.rosters', {}).then((all) => (rosters = all.filter(({ id }) => id !== STARTER)));
  void ask('armies.open', {}).then(({ units, identities, houseRules }) => {
    usual = houseRules;
    armies = identities;
    hasArmies = units.some(({ dismissed }) => !dismissed);
  });

  showFactions(() =>
    forEachSide((side) => {
      const { identity, fixed } = chosen.rules.sides[side];
      return factionFrom(side, forces === 'standing' && !fixed ? asArmy(identity, armies?.[side]) : identity);
    }),
  );

  async function makeUsual(): Promise<void> {
    const change = { do: 'set-house-rules', figures: houseRulesIn(options) } as const;
    usual = (await ask('armies.change', { change })).houseRules;
  }

  function start(): Promise<void> {
    const [table, standing] = [chosen.reference, forces === 'standing'];
    return app.showGame(async () => {
      const game = await ask('battle.create', {
        table,
        ready,
        standing,
        roster,
        bare,
        tape,
        unseen,
        flags,
        title,
        players,
        options,
      });
      return alone && !tape ? playAlone() : game;
    });
  }

  /** Keys typed in a field do not reach `onKey`, so Enter is handled here too. */
  function startOnEnter({ key, repeat, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !repeat && !isComposing) void start();
  }

  onKey(
    'screen',
    keyMap(() => ({ enter: hasArmies !== undefined && start })),
  );
</script>

<aside class="stack" aria-label="New battle">
  {#if hasArmies !== undefined}
    <div class="stack scrolls grow">
      <h2 class="caption">Forces</h2>
      <ForcesChoice {offers} chosen={forces} onchoose={(choice) => (wanted = choice)} onkeydown={startOnEnter} />
      {#if mayPickRoster}
        <label class="row-of">
          <span class="caption">Troops</span>
          <select class="field" bind:value={rosterPicked}>
            <option value="">Starter roster (ours)</option>
            {#each rosters as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      {#if chosen.origin !== 'library' && !roster && forces !== 'standing'}
        <p class="small muted">The troops are our own starter roster, not the author’s table.</p>
      {/if}
      {#if mayBeBare}
        <Switch
          label="Start on a bare table"
          note="The players place the terrain during set-up."
          bind:checked={wantsBare}
        />
      {/if}
      {#if chosen.flags.length > 0}<FlagChoice read={chosen.flags} bind:flags />{/if}
      <h2 class="caption">The battle</h2>
      <input
        class="field"
        maxlength={LONGEST_NAME}
        dir="auto"
        aria-label="Name of the battle"
        placeholder="Name of the battle: {chosen.name}"
        bind:value={title}
        onkeydown={startOnEnter}
      />
      {#each SIDES as side (side)}
        <label class="row-of">
          <SideBadge {side} />
          <input
            class="field"
            maxlength={LONGEST_NAME}
            dir="auto"
            aria-label="{factions[side].whose} player"
            placeholder="Who plays {factions[side].name}?"
            bind:value={players[side]}
            onkeydown={startOnEnter}
          />
        </label>
      {/each}
      {#if !tape}<Switch label="Play the computer" note="It takes {factions.blue.name}." bind:checked={alone} />{/if}
      <Switch
        label="Tape measure (no positions)"
        note="You measure on your own table; the app keeps the rest."
        bind:checked={tape}
      />
      <Switch
        secret
        label="Prepare it for later"
        note="It waits in the journal, and the TV shows nothing of it."
        bind:checked={unseen}
      />
      <OptionsForm
        offersFog={!tape}
        rules={chosen.rules}
        {options}
        onchange={(changes) => (changed = { ...changed, ...changes })}
      >
        {#snippet underHouseRules()}
          {#if !isSame(houseRulesIn(options), usual)}
            <button class="button" onclick={makeUsual}>Make this the campaign’s default</button>
          {:else if Object.keys(usual).length > 0}
            <p class="small muted" role="status">This is the campaign’s default.</p>
          {/if}
        {/snippet}
      </OptionsForm>
    </div>
    <button class="button main" onclick={start}><Play />Start the battle<kbd>Enter</kbd></button>
  {/if}
</aside>

<style>
  aside {
    padding: var(--space-3);
    background: var(--panel);
  }
  aside :global(h2:not(:first-child)) {
    margin-top: var(--space-2);
  }
</style>
