import { z } from 'zod';
import { Fault } from './fault.js';
import type { Findings } from './hotels.js';

const detail = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

const propertySchema = z.object({
  name: z.string().min(1),
  gps_coordinates: z.object({ latitude: z.number(), longitude: z.number() }),
  // The nightly rate is rounded, so the total is the price.
  total_rate: z.object({ extracted_lowest: z.number().positive() }).optional(),
  overall_rating: detail(z.number().min(0).max(5)),
  reviews: detail(z.int()),
  extracted_hotel_class: detail(z.int().min(1).max(5)),
  amenities: z.array(z.string()).catch([]),
  link: detail(z.url({ protocol: /^https?$/ })),
});

const listSchema = z.object({ properties: z.array(z.unknown()).optional() });

/** The priced properties of a reply. One that is malformed is dropped, unless all are. */
export function hotelsIn(reply: unknown): Findings['hotels'] {
  // When the query names one hotel, the reply is that hotel.
  const { properties: entries = [reply] } = listSchema.parse(reply);
  const properties = entries.flatMap((entry) => propertySchema.safeParse(entry).data ?? []);
  if (entries.length > 0 && properties.length === 0) {
    throw new Fault('unreadable', 'SerpApi’s reply holds no property that can be read.');
  }
  return properties.flatMap(
    ({ name, gps_coordinates, total_rate, amenities, link, reviews, ...property }) =>
      total_rate
        ? {
            name,
            ...gps_coordinates,
            total_price: total_rate.extracted_lowest,
            rating: property.overall_rating,
            reviews,
            hotel_class: property.extracted_hotel_class,
            amenities,
            link,
          }
        : [],
  );
}
