/** Who something is made for. The referee knows everything, and the public what all the players know. */
export type Viewer = { is: 'referee' | 'public' } | { is: 'side'; side: string } | { is: 'hero'; hero: string };

export const AS_REFEREE: Viewer = { is: 'referee' };
export const AS_PUBLIC: Viewer = { is: 'public' };

export const isReferee = ({ is }: Viewer): boolean => is === 'referee';
