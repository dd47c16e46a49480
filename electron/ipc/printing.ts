import type { PRINTING_REQUESTS } from '#shared/api/printing';
import type { Handlers } from '#shared/api/requests';
import { underFlags } from '#shared/battle/flags';
import { battleInView } from '../games/battle/in-session';
import { titledScenario } from '../library/scenarios';
import { Printer } from '../printing/printer';
import type { Services } from '../services';

export function printingHandlers({
  store,
  session,
  settings,
  locatePicture,
}: Services): Handlers<typeof PRINTING_REQUESTS> {
  const printer = new Printer(locatePicture);
  return {
    'print.paper': () => settings.values.paper ?? null,
    'print.choose-paper': ({ paper }) => settings.change({ paper }),
    'print.scenario': ({ reference }) => titledScenario(store, reference),
    'print.under-flags': ({ scenario }) => underFlags(scenario, session.ledger.state.flags),
    'print.battle': ({ viewer, step }) => battleInView(session, viewer, step),
    'print.pdf': (request) => printer.save(request),
    'print.open': () => printer.openLatest(),
  };
}
