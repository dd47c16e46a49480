import '../ui/base.css';
import { mount } from 'svelte';
import type { ProjectorBridge } from '#shared/projector';
import Projector from './Projector.svelte';

declare global {
  interface Window {
    projector: ProjectorBridge;
  }
}

mount(Projector, { target: document.body });
