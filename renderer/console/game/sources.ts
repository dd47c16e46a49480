import type { Source } from '#shared/game/refusal';

export const SOURCE_NAMES: Record<Source, string> = { printed: 'Printed rule', ruling: 'Our ruling', option: 'Option' };
