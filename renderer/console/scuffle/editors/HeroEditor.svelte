<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { CommandOf } from '#shared/scuffle/commands';
  import type { Hero, HeroSheet } from '#shared/scuffle/model';
  import { HAIRS, SKINS, SPACESUITS } from '#shared/scuffle/sheets';
  import type { Anchor } from '../../shell/anchor';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import Avatar from '../Avatar.svelte';
  import GumptionEditor from './GumptionEditor.svelte';
  import PictureButton from './PictureButton.svelte';
  import Swatches from './Swatches.svelte';
  import WordList from './WordList.svelte';

  interface Props {
    hero: Hero;
    at: Anchor;
    /** What taking the hero out of the list is called here. */
    leave: string;
    send: (command: CommandOf<'edit-hero' | 'set-gumption' | 'remove'>) => unknown;
    onclose: () => void;
  }

  let { hero, at, leave, send, onclose }: Props = $props();

  const PARTS = [
    ['suit', 'Suit', SPACESUITS],
    ['skin', 'Skin', SKINS],
    ['hair', 'Hair', HAIRS],
  ] as const;
  const same = (word: string) => word;

  const face = $derived(hero.portrait.kind === 'face' ? hero.portrait : null);
  const edit = (changes: Partial<HeroSheet>) => send({ do: 'edit-hero', who: hero.id, changes });

  function remove(): void {
    send({ do: 'remove', who: hero.id });
    onclose();
  }
</script>

<Popover {at} label="Edit {hero.name}" {onclose}>
  <header class="row-of">
    <Avatar portrait={hero.portrait} />
    <div class="grow">
      <div class="display">
        <InlineText label="Name" value={hero.name} onchange={(name) => name && edit({ name })} />
      </div>
      <div class="muted"><InlineText label="Player" value={hero.player} onchange={(player) => edit({ player })} /></div>
    </div>
  </header>
  <GumptionEditor
    gumption={hero.gumption}
    max={hero.max}
    onset={(gumption, reason) => send({ do: 'set-gumption', who: hero.id, gumption, reason })}
    onmax={(max) => edit({ max })}
  />
  <WordList
    label="Knacks"
    one="a Knack"
    items={hero.knacks}
    nameOf={same}
    make={same}
    onchange={(knacks) => edit({ knacks })}
  />
  <WordList
    label="Gear"
    one="gear"
    items={hero.gear}
    nameOf={({ name }) => name}
    make={(name): Hero['gear'][number] => ({ name, harm: null })}
    onchange={(gear) => edit({ gear })}
  >
    {#snippet details(item, replace)}
      <span class="small muted">Harm</span>
      <Stepper
        label="Harm of {item.name}"
        value={item.harm ?? hero.harm}
        min={hero.harm}
        onchange={(harm) => replace({ ...item, harm: harm > hero.harm ? harm : null })}
      />
    {/snippet}
  </WordList>
  <WordList
    label="Conditions"
    one="a condition"
    items={hero.conditions}
    nameOf={same}
    make={same}
    onchange={(conditions) => edit({ conditions })}
  />
  <h3 class="caption">Portrait</h3>
  {#each PARTS as [part, label, colours] (part)}
    <Swatches
      {label}
      {colours}
      chosen={face?.[part] ?? null}
      onpick={(colour) =>
        edit({
          portrait: { kind: 'face', suit: SPACESUITS[0], skin: SKINS[0], hair: HAIRS[0], ...face, [part]: colour },
        })}
    />
  {/each}
  <footer class="row-of">
    <PictureButton
      label="Use a picture"
      use="portrait"
      onpick={(picture) => edit({ portrait: { kind: 'picture', picture } })}
    />
    <button class="button quiet" onclick={remove}><LogOut />{leave}</button>
  </footer>
</Popover>

<style>
  header {
    --avatar: 3.8em;
  }
  footer {
    justify-content: space-between;
  }
</style>
