import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Scuffle } from '#shared/scuffle/model';
import { emitter } from '../../../engine/asking';
import type { Resolution } from '../../../engine/rule-set';

export type Steps<T = void> = Resolution<ScuffleEvent, T>;

export const emit = emitter<Scuffle, ScuffleEvent>();
