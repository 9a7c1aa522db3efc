import { z } from 'zod';
import { type Airport, FLYING_SEASONS } from '../bundle/network.js';
import { codeListSchema, readYaml } from './read-yaml.js';

const fileSchema = z.record(z.enum(FLYING_SEASONS), z.record(z.string(), codeListSchema));

/** The direct flights of each airport that has any. A route listed at either end counts for both. */
export function readFlights(): Map<string, Pick<Airport, 'routes' | 'isListed'>> {
  const file = readYaml('data/flights.yaml', fileSchema);
  const flights = new Map<string, Pick<Airport, 'routes' | 'isListed'>>();
  for (const season of FLYING_SEASONS) {
    const pairs = Object.entries(file[season]).flatMap(([from, others]) =>
      others.flatMap((to) => [
        { from, to },
        { from: to, to: from },
      ]),
    );
    for (const [iata, own] of Map.groupBy(pairs, ({ from }) => from)) {
      const others = [...new Set(own.map(({ to }) => to))].join(' ');
      flights.set(iata, {
        routes: { ...flights.get(iata)?.routes, [season]: others },
        isListed: iata in file.allYear || undefined,
      });
    }
  }
  return flights;
}
