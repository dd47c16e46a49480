// Where games and notes stand in the campaign's order. Format 1 kept only their dates, which are on the same scale.
import type { GameMetadata } from './model';

export const orderAt = (moment: string): number => Math.max(0, Date.parse(moment));

export const beganOrder = ({ began, createdAt }: GameMetadata): number => began ?? orderAt(createdAt);

export const playedOrder = ({ played, playedAt }: GameMetadata): number => played ?? orderAt(playedAt);
