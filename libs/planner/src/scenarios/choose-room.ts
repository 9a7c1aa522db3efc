import { type Comfort, type Point, type StayOffer, distanceKm } from '@portolan/domain';

/** The days are planned from the centre, so a bed far from it would make them untrue. */
const CENTRAL_KM = 4;

/** What a room must be for each standard, and how far up the price list of those to go. */
const STANDARDS: Record<Comfort, { stars: number; rating: number; priceRank: number }> = {
  budget: { stars: 0, rating: 7.5, priceRank: 0 },
  standard: { stars: 3, rating: 8, priceRank: 0.3 },
  premium: { stars: 5, rating: 8.5, priceRank: 0.4 },
};

/** From offers that are sorted cheapest first. Each wish is dropped only if no offer meets it. */
export function chooseRoom(
  offers: readonly StayOffer[],
  comfort: Comfort,
  centre: Point,
): StayOffer | undefined {
  const standard = STANDARDS[comfort];
  const wishes: ((offer: StayOffer) => boolean)[] = [
    ({ place }) => distanceKm(place, centre) <= CENTRAL_KM,
    ({ stars = 0 }) => stars >= standard.stars - 1,
    ({ rating = 0 }) => rating >= standard.rating,
    ({ stars = 0 }) => stars >= standard.stars,
  ];
  const fitting = wishes.reduce(
    (left, wish) => (left.some(wish) ? left.filter(wish) : left),
    offers,
  );
  return fitting[Math.floor(standard.priceRank * fitting.length)];
}
