import { mount } from 'svelte';
import '../ui/base.css';
import './controls.css';
import Console from './Console.svelte';
import { app } from './shell/app.svelte';
import { listenToKeys } from './shell/keys.svelte';
import { tv } from './tv/tv.svelte';

void app.start();
void tv.start();
listenToKeys();
mount(Console, { target: document.body });
