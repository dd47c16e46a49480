import type { PHONES_REQUESTS } from '#shared/api/phones';
import type { Handlers } from '#shared/api/requests';
import type { PhonesOnDemand } from '../phones/on-demand';

export const phonesHandlers = (phones: PhonesOnDemand): Handlers<typeof PHONES_REQUESTS> => ({
  'phones.invite': ({ network }) => phones.invite(network),
  'phones.end': () => phones.end(),
  'phones.seat': ({ device, seat }) => phones.invitation.seat(device, seat),
  'phones.remove': ({ device }) => phones.invitation.remove(device),
  'phones.hold-orders': ({ on }) => phones.invitation.holdOrders(on),
  'phones.decide': ({ waiting, allow }) => phones.invitation.decide(waiting, allow),
  'phones.show-on-tv': () => phones.invitation.showOnTv(),
  'seat.order': (order, actor) => phones.invitation.order(actor, order),
  'seat.preview': ({ question }, actor) => phones.invitation.preview(actor, question),
});
