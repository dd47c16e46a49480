import type { Play } from '#shared/campaign/views';
import type { OpenGame } from '../game/open-game.svelte';

export interface Lesson<Kind extends Play = Play> {
  title: string;
  /** The rule, and why it matters. */
  text: string;
  /** What to do, given how the game stands. Keys go in square brackets. */
  task: (game: OpenGame<Kind>) => string;
  /** Without it, the lesson waits for Next. */
  isDone?: (game: OpenGame<Kind>) => boolean;
}

export const UNDO: Lesson = {
  title: 'Nothing is final',
  text: 'Every step is saved as it happens, and can be taken back, next week too.',
  task: () => 'Press [Ctrl+Z] to undo the last step. [Ctrl+Shift+Z] brings it back.',
  isDone: ({ lastIntent }) => lastIntent?.do === 'undo',
};

export const THE_TV: Lesson = {
  title: 'The players’ screen',
  text: 'The TV shows the game and never a secret. With no second display it opens in a window.',
  task: () => 'Press [F5] to open or close it. [F] freezes it, and [.] blacks it out.',
};
