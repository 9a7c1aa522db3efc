import { type Findings, type Search, nightsOf } from './hotels.js';

const HOTELS = [
  { name: 'Mock Hostel', perNight: 45, rating: 3.7, hotel_class: 1, amenities: ['Wi-Fi'] },
  {
    name: 'Mock Inn',
    perNight: 95,
    rating: 4.2,
    hotel_class: 3,
    amenities: ['Wi-Fi', 'Breakfast'],
  },
  {
    name: 'Mock Grand Hotel',
    perNight: 240,
    rating: 4.7,
    hotel_class: 5,
    amenities: ['Wi-Fi', 'Pool'],
  },
];

/** Always in dollars, since this server has no exchange rates. */
export async function mockHotels(search: Search): Promise<Findings> {
  const { latitude = 0, longitude = 0, adults } = search;
  const roomNights = Math.ceil(adults / 2) * nightsOf(search);
  const hotels = HOTELS.map(({ perNight, ...hotel }) => ({
    ...hotel,
    latitude,
    longitude,
    total_price: perNight * roomNights,
  }));
  return { currency: 'USD', hotels };
}
