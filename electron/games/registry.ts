import { battleKind } from './battle/kind';
import { anyKind, type GameRegistry } from './kind';
import { scuffleKind } from './scuffle/kind';

/** The only list of the games in the main process. */
export const GAMES: GameRegistry = new Map(
  [anyKind(battleKind), anyKind(scuffleKind)].map((kind) => [kind.name, kind]),
);
