import { type Place, localTravelMinutes } from '@portolan/domain';

/** A place that remembers how far the others are, because the search asks many thousand times. */
export class Spot {
  private readonly minutes = new Map<Spot, number>();

  constructor(readonly place: Place) {}

  minutesTo(other: Spot): number {
    let minutes = this.minutes.get(other);
    if (minutes === undefined) {
      minutes = localTravelMinutes(this.place, other.place);
      this.minutes.set(other, minutes);
    }
    return minutes;
  }
}
