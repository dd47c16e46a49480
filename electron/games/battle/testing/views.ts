import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { logPage } from '../../../engine/play-view';
import { battleKind } from '../kind';

const { view, consoleView, tvView, narrate } = battleKind;

export const onConsole = (game, step, viewer = AS_REFEREE) => consoleView(view(game, viewer, step));

export const onTv = (game, title = '', step) => tvView(view(game, AS_PUBLIC, step), { title });

export const logOf = (game, upTo, viewer = AS_REFEREE) => logPage(view(game, viewer), narrate, upTo);
