import { z } from 'zod';
import { OPENSTREETMAP, addressOf, osmId } from '../rows/openstreetmap.js';
import { entriesSchema, nameSchema, optional, optionalName, readRows } from '../rows/read-rows.js';
import type { Call, Found, Source } from '../source.js';

const replySchema = z.object({ features: entriesSchema });

const featureSchema = z.object({
  geometry: z.object({
    coordinates: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
  }),
  properties: z.object({
    osm_type: z.string(),
    osm_id: z.int(),
    type: optionalName,
    name: optionalName,
    housenumber: optionalName,
    street: optionalName,
    postcode: optionalName,
    city: optionalName,
    county: optionalName,
    state: optionalName,
    countrycode: optional(z.string().regex(/^[A-Z]{2}$/)),
  }),
});

export const photon: Source = {
  name: 'photon',
  title: 'Photon',
  credit: OPENSTREETMAP,
  settings: ['PHOTON_URL'],
  defaultUrl: 'https://photon.komoot.io',
  standsInFor: 'nominatim',
  policy: {
    deadlineSeconds: 15,
    concurrency: 2,
    caps: [{ requests: 2, perSeconds: 1 }],
    retries: 2,
    cacheMinutes: 7 * 24 * 60,
    maxMegabytes: 1,
  },
  searches: {
    geocode: async ({ text, near }, call) =>
      placesIn(
        await call.get('/api', { q: text, limit: 8, lang: 'en', lat: near?.lat, lon: near?.lon }),
        call,
      ),
    reverse: async ({ lat, lon }, call) =>
      placesIn(await call.get('/reverse', { lat, lon, limit: 1, lang: 'en' }), call),
  },
};

function placesIn(reply: unknown, { atlas }: Call): Found<'geocode'>[] {
  return readRows(
    replySchema.parse(reply).features,
    featureSchema,
    ({ geometry, properties: hit }) => {
      const [lon, lat] = geometry.coordinates;
      const city = hit.type === 'city' ? hit.name : (hit.city ?? hit.county ?? hit.state);
      const street = hit.type === 'street' ? hit.name : hit.street;
      const address = optionalName.parse(
        addressOf({ number: hit.housenumber, street, postcode: hit.postcode, city }),
      );
      const name = nameSchema.parse(hit.name ?? address ?? city);
      const id = osmId(hit.osm_type, hit.osm_id);
      return {
        place: atlas.locate({
          id,
          name,
          lat,
          lon,
          address,
          city,
          region: hit.state,
          countryCode: hit.countrycode,
        }),
      };
    },
  );
}
