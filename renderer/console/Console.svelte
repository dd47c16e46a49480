<script lang="ts">
  import Home from './campaign/Home.svelte';
  import Announcer from './game/Announcer.svelte';
  import { onScreen } from './game/open-game.svelte';
  import WithheldGame from './secrets/WithheldGame.svelte';
  import Alerts from './shell/Alerts.svelte';
  import { app } from './shell/app.svelte';
  import { bridge } from './shell/client';
  import { keyMap, onKey } from './shell/keys.svelte';
  import { carryOutMenu } from './shell/menu';
  import { tour } from './tour/tour.svelte';

  // Only the home screen is loaded at start-up.
  const battleScreen = () => import('./battle/BattleScreen.svelte');

  const isInviting = $derived(app.status.phones !== null);

  onKey(
    'shell',
    keyMap(() => ({ f5: () => app.toggleTv(), '?': () => (app.helping = true) })),
  );

  onKey('departure', (key) => app.changing && key !== 'f5' && 'blocked');

  bridge.onMenu((choice) => void carryOutMenu(choice));

  $effect(() => {
    if (app.screen.is === 'home') requestIdleCallback(() => setTimeout(battleScreen, 200));
  });
</script>

<div class="console" inert={app.leaving}>
  <Alerts />
  {#if app.screen.is === 'home'}
    <Home home={app.screen.home} />
  {:else if app.screen.is === 'new-scuffle'}
    {#await import('./scuffle/prepare/NewScuffle.svelte') then { default: NewScuffle }}<NewScuffle />{/await}
  {:else if app.screen.is === 'armies'}
    {#await import('./armies/ArmiesScreen.svelte') then { default: ArmiesScreen }}<ArmiesScreen />{/await}
  {:else if app.screen.is === 'scenarios'}
    {#await import('./scenario/library/ScenariosScreen.svelte') then { default: Scenarios }}<Scenarios />{/await}
  {:else if app.screen.is === 'scenario'}
    {const { id } = $derived(app.screen)}
    {#key id}
      {#await import('./scenario/ScenarioScreen.svelte') then { default: Editor }}<Editor {id} />{/await}
    {/key}
  {:else if app.screen.is === 'plan'}
    {#await import('./plan/PlanScreen.svelte') then { default: Plan }}<Plan />{/await}
  {:else if app.screen.is === 'place-battle'}
    {const { place } = $derived(app.screen)}
    {#await import('./plan/PlaceBattle.svelte') then { default: PlaceBattle }}<PlaceBattle {place} />{/await}
  {:else if app.screen.is === 'troops'}
    {#await import('./troops/TroopsScreen.svelte') then { default: Troops }}<Troops />{/await}
  {:else if app.screen.is === 'lab'}
    {#await import('./lab/LabScreen.svelte') then { default: Lab }}<Lab />{/await}
  {:else if app.screen.is === 'withheld'}
    <WithheldGame />
  {:else if app.screen.is === 'game'}
    {const { opened } = $derived(app.screen)}
    {#key opened}
      {#if opened.kind === 'battle'}
        {#await battleScreen() then { default: BattleScreen }}<BattleScreen {opened} />{/await}
      {:else}
        {#await import('./scuffle/ScuffleScreen.svelte') then { default: ScuffleScreen }}<ScuffleScreen
            {opened}
          />{/await}
      {/if}
    {/key}
  {/if}
  {#if onScreen.game && onScreen.game.now.id === tour.game}
    {const { game } = $derived(onScreen)}
    {#key game}{#await import('./tour/Coach.svelte') then { default: Coach }}{#if game}<Coach
            {game}
          />{/if}{/await}{/key}
  {/if}
  {#if isInviting}
    {#await import('./phones/PhonesBar.svelte') then { default: PhonesBar }}
      {#if app.status.phones}<PhonesBar phones={app.status.phones} />{/if}
    {/await}
  {/if}
</div>
<Announcer />
{#if app.helping}
  {#await import('./help/Help.svelte') then { default: Help }}<Help />{/await}
{/if}

<style>
  .console {
    display: flex;
    height: 100%;
    flex-direction: column;
  }
</style>
