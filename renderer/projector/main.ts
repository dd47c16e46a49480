import '../ui/base.css';
import { mount } from 'svelte';
import { Decoder } from '#shared/wire';
import type { ProjectorBridge, TvUpdate } from '#shared/projector';
import Projector from './Projector.svelte';
import { showing } from './showing.svelte';

declare global {
  interface Window {
    projector: ProjectorBridge;
  }
}

const decoder = new Decoder();
window.projector.subscribe((message) => showing.take(decoder.decode(message) as TvUpdate));
// The board is painted in animation frames, which no Svelte boundary sees.
window.addEventListener('error', ({ error }) => {
  // With nothing thrown, it is only the browser's notice that a change of size is reported a frame late.
  if (error) showing.failed = true;
});
mount(Projector, { target: document.body });
