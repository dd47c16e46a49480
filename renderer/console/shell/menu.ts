import type { MenuChoice } from '#shared/menu';
import { exportOpen, importChosen } from '../campaign/manage/actions';
import { tour } from '../tour/tour.svelte';
import { app } from './app.svelte';
import { pressKey } from './keys.svelte';

export async function carryOutMenu(choice: MenuChoice): Promise<void> {
  if ('press' in choice) pressKey(choice.press);
  else if ('help' in choice) app.helping = choice.help;
  else if ('tour' in choice) await tour.start(choice.tour);
  else {
    // Going home closes the open game, as every other way out of it does.
    await app.showHome();
    if ('go' in choice) {
      if (choice.go !== 'home') app.screen = { is: choice.go };
    } else {
      await (choice.campaign === 'import' ? importChosen() : exportOpen());
    }
  }
}
