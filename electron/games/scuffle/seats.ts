import type { Ask } from '#shared/game/asks';
import type { ScuffleCommand } from '#shared/scuffle/commands';
import type { Scuffle } from '#shared/scuffle/model';

/** A hero rolls their own turn's dice. The difficulty and the outcome are the referee's, and so is every command. */
export const whoMayAnswer = (_: Scuffle, command: ScuffleCommand, ask: Ask): string[] =>
  command.do === 'resolve' && ask.kind === 'roll' ? [command.hero] : [];
