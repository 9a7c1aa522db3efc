import { createRequire } from 'node:module';
import { currencySchema } from '@portolan/domain';
import { z } from 'zod';
import type { Facts, Rates } from '../bundle/bundle.js';
import { readYaml } from './read-yaml.js';
import type { TownRegister } from './town-register.js';

export function readRates(): Rates {
  const require = createRequire(import.meta.url);
  const { date, eur } = require('@fawazahmed0/currency-api/v1/currencies/eur.json') as {
    date: string;
    eur: Record<string, number>;
  };
  const rates = Object.entries(eur)
    .map(([code, rate]) => [code.toUpperCase(), rate] as const)
    .filter(([code, rate]) => rate > 0 && currencySchema.safeParse(code).success);
  return { date, perEuro: Object.fromEntries(rates) };
}

export function readRoomPremiums(register: TownRegister): Facts['roomPremiums'] {
  const file = readYaml('data/room-premiums.yaml', z.record(z.string(), z.array(z.string())));
  return Object.fromEntries(
    Object.entries(file).flatMap(([premium, towns]) =>
      towns.map((town) => [register.find(town).id, Number(premium)]),
    ),
  );
}
