// Every request that the main process answers. The handlers' and the client's types both follow from it.
import type { z } from 'zod';
import type { Actor } from '../game/actor';
import { ARCHIVE_REQUESTS } from './archive';
import { ARMIES_REQUESTS } from './armies';
import { BATTLE_REQUESTS } from './battle';
import { COMPUTER_REQUESTS } from './computer';
import { JOURNAL_REQUESTS } from './journal';
import { LAB_REQUESTS } from './lab';
import { MAPS_REQUESTS } from './maps';
import { OVERLAY_REQUESTS } from './overlay';
import { PHONES_REQUESTS } from './phones';
import { PHOTOS_REQUESTS } from './photos';
import { PLAN_REQUESTS } from './plan';
import { PRINTING_REQUESTS } from './printing';
import { RECOVERY_REQUESTS } from './recovery';
import type { RequestEntry } from './request';
import { SCENARIOS_REQUESTS } from './scenarios';
import { SCUFFLE_REQUESTS } from './scuffle';
import { SESSION_REQUESTS } from './session';
import { TROOPS_REQUESTS } from './troops';
import { TV_REQUESTS } from './tv';

export const REQUESTS = {
  ...ARCHIVE_REQUESTS,
  ...ARMIES_REQUESTS,
  ...BATTLE_REQUESTS,
  ...COMPUTER_REQUESTS,
  ...JOURNAL_REQUESTS,
  ...LAB_REQUESTS,
  ...MAPS_REQUESTS,
  ...OVERLAY_REQUESTS,
  ...PHONES_REQUESTS,
  ...PHOTOS_REQUESTS,
  ...PLAN_REQUESTS,
  ...PRINTING_REQUESTS,
  ...RECOVERY_REQUESTS,
  ...SCENARIOS_REQUESTS,
  ...SCUFFLE_REQUESTS,
  ...SESSION_REQUESTS,
  ...TROOPS_REQUESTS,
  ...TV_REQUESTS,
};

type Requests = typeof REQUESTS;

export type RequestName = keyof Requests;
export type Request<Name extends RequestName> = z.infer<Requests[Name]['schema']>;
export type Reply<Name extends RequestName> =
  Requests[Name] extends RequestEntry<z.ZodType, infer Given> ? Given : never;

/** The handlers of a part of the table, or of all of it. */
export type Handlers<Part = Requests> = {
  [Name in keyof Part & RequestName]: (request: Request<Name>, actor: Actor) => Reply<Name> | Promise<Reply<Name>>;
};
