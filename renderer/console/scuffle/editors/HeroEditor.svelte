<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { CommandOf } from '#shared/scuffle/commands';
  import { faceFor, randomFace } from '#shared/scuffle/faces';
  import type { Hero, HeroSheet } from '#shared/scuffle/model';
  import type { Anchor } from '../../shell/anchor';
  import InlineText from '../../shell/InlineText.svelte';
  import Popover from '../../shell/Popover.svelte';
  import Stepper from '../../shell/Stepper.svelte';
  import FacePicker from './FacePicker.svelte';
  import GumptionEditor from './GumptionEditor.svelte';
  import PictureButton from './PictureButton.svelte';
  import SheetHeader from './SheetHeader.svelte';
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

  const same = (word: string) => word;

  let dressing = $state(false);

  const face = $derived(hero.portrait.kind === 'face' ? hero.portrait : faceFor(0));
  const edit = (changes: Partial<HeroSheet>) => send({ do: 'edit-hero', who: hero.id, changes });

  function remove(): void {
    send({ do: 'remove', who: hero.id });
    onclose();
  }
</script>

<Popover {at} label="Edit {hero.name}" {onclose}>
  <SheetHeader portrait={hero.portrait} bind:dressing>
    <div class="display">
      <InlineText label="Name" value={hero.name} onchange={(name) => name && edit({ name })} />
    </div>
    <div class="muted"><InlineText label="Player" value={hero.player} onchange={(player) => edit({ player })} /></div>
  </SheetHeader>
  {#if dressing}{@render looks()}{:else}{@render figures()}{/if}
</Popover>

{#snippet looks()}
  <FacePicker {face} onchange={(portrait) => edit({ portrait })} />
  <footer class="row-of">
    <button class="button" onclick={() => edit({ portrait: randomFace(Math.random) })}><Shuffle />Shuffle</button>
    <PictureButton
      label="Use a picture"
      use="portrait"
      onpick={(picture) => edit({ portrait: { kind: 'picture', picture } })}
    />
  </footer>
{/snippet}

{#snippet figures()}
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
  <footer class="row-of">
    <button class="button quiet" onclick={remove}><LogOut />{leave}</button>
  </footer>
{/snippet}

<style>
  footer {
    justify-content: space-between;
  }
</style>
