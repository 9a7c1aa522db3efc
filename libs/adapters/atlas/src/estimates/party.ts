import type { Party } from '@portolan/domain';

/** What a child pays as a share of an adult: the first band that the child is under applies. */
type AgeBands = readonly (readonly [under: number, share: number])[];

const CHILD_SHARES = {
  flight: [
    [2, 0.1],
    [12, 0.9],
  ],
  ground: [
    [4, 0],
    [12, 0.5],
  ],
  tickets: [
    [6, 0],
    [18, 0.5],
  ],
  activities: [
    [3, 0],
    [12, 0.8],
  ],
  food: [
    [2, 0.15],
    [12, 0.6],
    [18, 0.9],
  ],
} satisfies Record<string, AgeBands>;

const ROOM = { single: 0.8, extraBed: 0.2, cotUnder: 2, extraBedUnder: 12 };
const SEATS_PER_CAR = 5;

/** How many adults the party pays as. */
export function adultShares({ adults, childAges }: Party, what: keyof typeof CHILD_SHARES): number {
  const shareOf = (age: number) => CHILD_SHARES[what].find(([under]) => age < under)?.[1] ?? 1;
  return childAges.reduce((sum, age) => sum + shareOf(age), adults);
}

/** How many double rooms the party pays for. A room takes two, and two young children on extra beds. */
export function doubleRooms({ adults, childAges }: Party): number {
  const inBeds = childAges.filter((age) => age >= ROOM.cotUnder);
  const young = inBeds.filter((age) => age < ROOM.extraBedUnder).length;
  const grown = adults + inBeds.length - young;
  const rooms = Math.max(Math.ceil(grown / 2), Math.ceil((grown + young) / 4));
  const spareBeds = 2 * rooms - (grown + young);
  return spareBeds > 0 ? rooms - 1 + ROOM.single : rooms - spareBeds * ROOM.extraBed;
}

export function carsFor({ adults, childAges }: Party): number {
  return Math.ceil((adults + childAges.length) / SEATS_PER_CAR);
}
