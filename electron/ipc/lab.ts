import type { Handlers } from '#shared/ipc';
import type { LabReplies } from '#shared/requests/lab';
import type { Desk } from '../desk/desk';
import type { Lab } from '../desk/lab';
import { askWhereToSave, writeChosenFile } from './dialogs';

export function labHandlers(desk: Desk): Pick<Handlers, keyof LabReplies> {
  let loading: Promise<Lab> | undefined;
  const lab = (): Promise<Lab> => (loading ??= import('../desk/lab').then(({ Lab }) => new Lab(desk)));
  return {
    'lab.open': async () => (await lab()).view(),
    'lab.subject': async ({ reference }) => (await (await lab()).subject(reference)).view,
    'lab.run': async (request) => (await lab()).start(request),
    'lab.progress': async () => (await lab()).run.progress,
    async 'lab.cancel'() {
      const { run } = await lab();
      run.cancel();
      return run.progress;
    },
    'lab.apply': async ({ change }) => (await lab()).apply(change),
    'lab.undo': async () => (await lab()).undo(),
    async 'lab.export'() {
      const { view } = (await lab()).run;
      const { sheetOf } = await import('../simulation/lab/sheet');
      const { csvOf } = await import('../importers/tables/csv');
      const file = await askWhereToSave(view.name, 'CSV', 'csv', ' figures');
      if (file !== null) await writeChosenFile(file, csvOf(sheetOf(view)));
      return file;
    },
    'lab.games': async ({ variant }) => (await lab()).run.gamesOf(variant),
    'lab.replay': async ({ variant, index }) => (await lab()).openReplay(variant, index),
    'lab.look': async ({ step }) => (await lab()).look(step),
    async 'lab.close-replay'() {
      (await lab()).closeReplay();
      return null;
    },
    'lab.leave': () => desk.view(),
    async 'lab.matchups'({ attackers, targets, support }) {
      const { matchupsOf } = await import('../simulation/lab/matchups');
      return matchupsOf(attackers, targets, support);
    },
  };
}
