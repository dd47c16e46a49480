import { mount } from 'svelte';
import '../ui/base.css';
import './controls.css';
import { listenToOpenedFiles } from './campaign/manage/opened-files';
import Console from './Console.svelte';
import { listenForPrivacy } from './secrets/privacy.svelte';
import { app } from './shell/app.svelte';
import { guardFields } from './shell/fields';
import { listenToKeys } from './shell/keys.svelte';
import { dropRepeats } from './shell/repeats';
import { tv } from './tv/tv.svelte';

void app.start().then(listenToOpenedFiles);
void tv.start();
dropRepeats();
guardFields();
listenForPrivacy();
listenToKeys();
mount(Console, { target: document.body });
