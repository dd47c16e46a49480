// What the console shows of a game while its secrets are hidden.
import type { GameView, Play } from '#shared/campaign/views';
import type { Refusal } from '#shared/game/refusal';
import type { LogLine, LogPage } from '#shared/game/views';

export const discreetLine = (line: LogLine | null): LogLine | null =>
  line && line.discreet !== '' ? { ...line, text: line.discreet ?? line.text } : null;

export const discreetLog = ({ lines, more }: LogPage): LogPage => ({
  lines: lines.flatMap((line) => discreetLine(line) ?? []),
  more,
});

/** Kept, because much of the console knows a new view by its identity. */
const known = new WeakMap<object, object>();

/** A scuffle's title is often made from its opponents' names. */
function discreetTitle(game: GameView): string {
  const opponents = game.kind === 'scuffle' ? game.view.scuffle.opponents : [];
  const title = game.title.toLowerCase();
  const tells = opponents.some(({ name, shown }) => shown === 'hidden' && title.includes(name.toLowerCase()));
  return tells ? 'A scuffle' : game.title;
}

export function discreetGame<Kind extends Play>(game: GameView<Kind>): GameView<Kind> {
  const kept = known.get(game);
  if (kept) return kept as GameView<Kind>;
  const { view = game.view, halted = false } = game.view.discreet ?? {};
  const play = { ...game.play, log: discreetLog(game.play.log), ...(halted && { pending: null }) };
  const discreet = { ...game, title: discreetTitle(game), view, play };
  known.set(game, discreet);
  return discreet;
}

function hiddenIn({ kind, view }: GameView): string[] {
  const secrets =
    kind === 'battle'
      ? view.battle.units.filter(({ hidden }) => hidden)
      : view.scuffle.opponents.filter(({ shown }) => shown === 'hidden');
  return secrets.map(({ id }) => id);
}

/** A reason that names or counts hidden things is kept back. The refusal itself stands. */
export function discreetRefusals(game: GameView, refusals: Refusal[]): Refusal[] {
  const hidden = hiddenIn(game);
  const tells = ({ code, who }: Refusal): boolean =>
    who.some((id) => hidden.includes(id)) || (code === 'force-limit' && hidden.length > 0);
  return refusals.map((refusal) =>
    tells(refusal) ? { ...refusal, who: [], title: 'Not allowed', text: 'Show the secrets to see why.' } : refusal,
  );
}
