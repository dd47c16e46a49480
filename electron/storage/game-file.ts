import { z } from 'zod';
import { gameMetadata, type GameMetadata } from '#shared/campaign/model';
import { recordSchema } from '#shared/game/record';
import { AS_REFEREE } from '#shared/game/viewer';
import { keptOf } from '../campaign/format-1/game';
import { impossibleRoll } from '../engine/saved-rolls';
import type { AnyGameKind, GameRegistry } from '../games/kind';
import { LoadedGame } from '../games/loaded-game';
import { FORMAT, type Fields, type FileKind } from './format';

interface GameContent {
  metadata: GameMetadata;
  loaded: LoadedGame;
}

function load(kind: AnyGameKind, saved: Fields): LoadedGame {
  const record = recordSchema(kind.schemas).parse(saved);
  try {
    const loaded = new LoadedGame(kind, record);
    // No schema can tell that an event names a unit that is not there; playing the game through does.
    loaded.play(AS_REFEREE);
    loaded.standing();
    for (const moment of loaded.game.timeline.moments) {
      const wrong = impossibleRoll(kind.rules, kind.rollsIn ?? (() => []), moment);
      if (wrong !== null) throw new Error(`entries[${moment.step - 1}].${wrong}`);
    }
    return loaded;
  } catch (cause) {
    const isCrash = cause instanceof TypeError || cause instanceof RangeError;
    throw isCrash ? new Error('its steps do not fit together', { cause }) : cause;
  }
}

/** A game's file names its kind, which has the schemas and the migrations for the rest of it. */
export function gameFileKind(games: GameRegistry): FileKind<GameContent> {
  const stepTo = (format: number) => (older: Fields) => ({
    ...(games.get(String(older.kind))?.migrations?.[format]?.(older) ?? older),
    // What such a game did to the campaign can be told only once it has been played through.
    ...(format === 2 && { wasFormat1: true }),
  });
  return {
    migrations: Object.fromEntries(Array.from({ length: FORMAT - 1 }, (_, index) => [index + 2, stepTo(index + 2)])),
    schema: z.looseObject({}).transform((saved) => {
      const metadata = gameMetadata.parse(saved);
      const kind = games.get(metadata.kind);
      if (!kind) throw new Error(`kind: the app has no game called "${metadata.kind}"`);
      const loaded = load(kind, saved);
      return { metadata: saved.wasFormat1 ? { ...metadata, format1: keptOf(loaded, metadata) } : metadata, loaded };
    }),
  };
}
