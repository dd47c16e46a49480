import type { ARCHIVE_REQUESTS } from '#shared/api/archive';
import type { Handlers } from '#shared/api/requests';
import type { Services } from '../services';
import { eraseFromTrash } from '../storage/archive/trash';

export const archiveHandlers = ({
  store,
  campaigns,
  home,
  secondFolder,
}: Services): Handlers<typeof ARCHIVE_REQUESTS> => ({
  'campaign.list': () => campaigns.list(),
  'campaign.export': () => campaigns.export(),
  'campaign.export-unplayed': () => campaigns.exportUnplayed(),
  'campaign.import': ({ file }) => campaigns.import(file),
  'campaign.duplicate': () => campaigns.duplicate(),
  'campaign.archive': () => campaigns.archive(),
  'campaign.unarchive': ({ id }) => campaigns.unarchive(id),
  'campaign.delete': () => campaigns.delete(),
  'trash.bring-back': ({ key }) => campaigns.bringBack(key),
  'trash.empty': ({ keys }) => home.after(eraseFromTrash(store, keys)),
  'second-folder.view': () => secondFolder.view(),
  'second-folder.choose': () => secondFolder.choose(),
  'second-folder.copy': () => secondFolder.copyNow(),
  'second-folder.stop': () => secondFolder.use(null),
});
