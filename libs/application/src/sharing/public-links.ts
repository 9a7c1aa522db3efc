import type { PublicLink, PublicTrip } from '@portolan/contracts';
import { forThePublic } from '@portolan/domain';
import type { MemberStore, TripStore } from '@portolan/ports';
import type { Actor } from '../accounts/actor.js';
import { randomSecret } from '../accounts/secrets.js';
import { noSuchTrip, requireAccess } from '../trips/access.js';

interface Ports {
  readonly tripStore: TripStore;
  readonly memberStore: MemberStore;
  readonly publicUrl: string;
}

/** One read-only link for each trip. Once it is revoked, a new one has a new address. */
export class PublicLinks {
  constructor(private readonly ports: Ports) {}

  async show(actor: Actor, tripId: string): Promise<PublicLink> {
    const { tripStore, memberStore, publicUrl } = this.ports;
    requireAccess(await tripStore.standing({ tripId, userId: actor.id }), 'share');
    const token = await memberStore.publicToken(tripId);
    return { url: token && `${publicUrl}/shared/${token}` };
  }

  async set(actor: Actor, tripId: string, isPublic: boolean): Promise<PublicLink> {
    const { url } = await this.show(actor, tripId);
    if (isPublic !== (url !== null)) {
      await this.ports.memberStore.setPublicToken(tripId, isPublic ? randomSecret() : null);
    }
    return this.show(actor, tripId);
  }

  async open(token: string): Promise<PublicTrip> {
    const trip = await this.ports.tripStore.findPublic(token);
    if (!trip) throw noSuchTrip();
    const { id, kind, start, end } = trip;
    return { kind, start, end, ...forThePublic(trip, await this.ports.memberStore.list(id)) };
  }
}
