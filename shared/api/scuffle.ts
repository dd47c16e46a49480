import { z } from 'zod';
import { fileId } from '../campaign/model';
import { partyChange } from '../campaign/party';
import type { GameView, PartyView, ScuffleShelf } from '../campaign/views';
import { direction } from '../history';
import { id, name } from '../schemas';
import { opponentSheet, scene } from '../scuffle/model';
import { nothing, takes } from './request';

export const SCUFFLE_REQUESTS = {
  'party.change': takes(z.object({ change: partyChange })).gives<PartyView>(),
  /** A WebP file in base 64. */
  'picture.add': takes(z.object({ webp: z.base64().max(40_000_000) })).gives<string>(),
  'scuffle.shelf': takes(nothing).gives<ScuffleShelf>(),
  /** Replaces any of the same name. */
  'scuffle.keep-opponent': takes(z.object({ sheet: opponentSheet })).gives<ScuffleShelf>(),
  'scuffle.forget-opponent': takes(z.object({ name })).gives<ScuffleShelf>(),
  /** With an id it replaces that prepared scuffle; with no scene it discards it. One `visit` to a field is one step. */
  'scuffle.prepare': takes(
    z.object({ id: fileId.nullable(), scene: scene.nullable(), visit: id.optional() }),
  ).gives<ScuffleShelf>(),
  /** Undoes or redoes the latest edit on New scuffle. `changed` is the prepared scuffle that it touched, if any. */
  'scuffle.travel': takes(z.object({ direction })).gives<{ shelf: ScuffleShelf; changed: string | null }>(),
  'scuffle.create': takes(z.object({ scene, heroes: z.array(id) })).gives<GameView>(),
  /** For `practice`, see `NewBattle`. */
  'scuffle.example': takes(z.object({ practice: z.boolean().optional() })).gives<GameView>(),
  'scuffle.checks': takes(nothing).gives<GameView>(),
};
