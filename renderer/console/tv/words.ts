import type { Interlude } from '#shared/projector';

export const INTERLUDE_NAMES: Record<Interlude['kind'], string> = {
  title: 'the title card',
  briefing: 'the briefing',
  slide: 'a slide',
  handout: 'a handout',
  result: 'the result',
  invitation: 'the code for joining',
  ruler: 'a ruler',
};
