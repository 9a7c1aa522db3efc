import { createRequire } from 'node:module';
import { currencySchema } from '@portolan/domain';
import type { Rates } from '../bundle/bundle.js';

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
