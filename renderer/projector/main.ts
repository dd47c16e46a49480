import '../ui/base.css';
import { mount } from 'svelte';
import { fromText } from '#shared/packed-walls';
import type { ProjectorBridge, TvMessage } from '#shared/projector';
import Projector from './Projector.svelte';
import { showing } from './showing.svelte';

declare global {
  interface Window {
    projector: ProjectorBridge;
  }
}

window.projector.subscribe((message) => showing.take(fromText(message) as TvMessage));
// The board is painted in animation frames, which no Svelte boundary sees. A late resize notice has no `error`.
window.addEventListener('error', ({ error }) => (showing.failed ||= error instanceof Error));
mount(Projector, { target: document.body });
