import { forEachSide, NO_OPTIONS } from '#shared/battle/terms';
import type { GameView } from '#shared/campaign/views';
import { app } from '../shell/app.svelte';
import { ask } from '../shell/client';

type Kind = GameView['kind'];

const DECLINED = 'tour-declined';

async function practiceBattle(): Promise<GameView> {
  const [first] = await ask('battle.tables', {});
  const choices = { ready: true, practice: true, players: forEachSide(() => ''), options: NO_OPTIONS };
  return ask('battle.create', { ...choices, table: first?.name ?? '', title: 'A practice battle' });
}

/** The lessons that teach a game by playing it. */
class Tour {
  /** The game that is being taught. */
  game = $state<string | null>(null);
  declined = $state(localStorage.getItem(DECLINED) !== null);

  start(kind: Kind): Promise<void> {
    return app.showGame(async () => {
      const opened = await (kind === 'battle' ? practiceBattle() : ask('scuffle.example', { practice: true }));
      this.game = opened.id;
      this.decline();
      return opened;
    });
  }

  /** Ends the offer on the home screen, in every campaign. The Help menu still has both tours. */
  decline(): void {
    this.declined = true;
    localStorage.setItem(DECLINED, '');
  }
}

export const tour = new Tour();
