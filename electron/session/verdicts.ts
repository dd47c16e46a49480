import { isDeepStrictEqual } from 'node:util';
import type { Intent } from '#shared/game/intent';
import { invalidInput, type Verdict } from '#shared/game/refusal';
import { isReferee, type Viewer } from '#shared/game/viewer';
import type { LoadedGame } from '../games/loaded-game';

export const SECRET_VERDICT: Verdict<never> = {
  refusals: [invalidInput('secret', 'Not allowed', 'Show the secrets to see why.')],
  alternative: null,
};

/** All but the wording, in which a viewer may have its own numbers for the units. */
const gistOf = ({ refusals }: Verdict<unknown>) => refusals.map(({ text, ...gist }) => gist);

/** A refusal is explained only if the viewer could have foreseen it from what they know, and then in their own terms. */
export function verdictFor(
  viewer: Viewer,
  loaded: LoadedGame,
  intent: Intent<unknown>,
  verdict: Verdict<unknown>,
): Verdict<unknown> {
  if (isReferee(viewer)) return verdict;
  const { state, halted } = loaded.view(viewer);
  if (intent.do !== 'submit') return halted ? SECRET_VERDICT : verdict;
  const foreseen = loaded.kind.verdict(state, loaded.kind.schemas.command.parse(intent.command));
  return isDeepStrictEqual(gistOf(foreseen), gistOf(verdict)) ? foreseen : SECRET_VERDICT;
}
