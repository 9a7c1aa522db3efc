import type { Destination, Place, ZonedPlace } from '@portolan/domain';

/** What is worth seeing, and for how long. */
export interface Guide {
  /** The destination that covers a town or point. Where there is no guide, one with no sights. */
  destinationAt(place: ZonedPlace): Destination;

  /** Where to stay in a country or region, best first: its classic stops, or else its main towns. */
  stopsIn(area: Place): Destination[];
}
