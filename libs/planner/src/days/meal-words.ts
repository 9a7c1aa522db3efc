import { say } from '@portolan/domain';

/** What the itinerary says of each meal: alone, beside a sight, in a neighbourhood or during a visit. */
export const MEAL_WORDS = {
  Lunch: {
    alone: say('Lunch'),
    near: (place: string) => say('Lunch near {place}', { place }),
    around: (place: string) => say('Lunch around {place}', { place }),
    here: say('Have lunch here.'),
  },
  Dinner: {
    alone: say('Dinner'),
    near: (place: string) => say('Dinner near {place}', { place }),
    around: (place: string) => say('Dinner around {place}', { place }),
    here: say('Have dinner here.'),
  },
};
