import type { PLAN_REQUESTS } from '#shared/api/plan';
import type { Handlers } from '#shared/api/requests';
import type { Services } from '../services';

export function planHandlers({ session, store, home }: Services): Handlers<typeof PLAN_REQUESTS> {
  // Loaded on first use, to keep them out of start-up.
  const planner = async () => new (await import('../campaign/plan/planner')).Planner(session, store);
  const ready = () => import('../campaign/ready/campaign');
  return {
    'plan.open': async () => (await planner()).open(),
    'plan.save': async (request) => (await planner()).save(request),
    'plan.travel': async ({ direction }) => (await planner()).travel(direction),
    'plan.flags': async () => (await planner()).flags(),
    'plan.set-flag': async (change) => (await planner()).setFlag(change),
    'plan.set-open': async (request) => (await planner()).setOpen(request),
    'plan.play': async (request) => (await planner()).play(request),
    'plan.sequel': async () => (await planner()).sequel(),
    'plan.confirm': async (request) => (await planner()).confirm(request),
    'plan.take-back': async ({ place }) => (await planner()).takeBack(place),
    'plan.ready-campaign': async () => home.after((await ready()).startReadyCampaign(session, store)),
  };
}
