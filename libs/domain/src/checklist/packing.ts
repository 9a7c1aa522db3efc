import { z } from 'zod';
import { type Item, endPlaceOf, startPlaceOf } from '../items/item.js';
import { counted } from '../text/wording.js';
import type { DayWeather } from '../weather/weather.js';

const RAINY = { mm: 3, chance: 50 };

export const packingHintSchema = z.object({
  code: z.string().describe('Stable, such as `umbrella`.'),
  title: z.string(),
  reason: z.string(),
});
export type PackingHint = z.infer<typeof packingHintSchema>;

/** What the weather and the itinerary call for. With no weather, it says nothing of clothes. */
export function packingFor(items: readonly Item[], weather: readonly DayWeather[]): PackingHint[] {
  const [low, high] = [
    Math.min(...weather.map((day) => day.low)),
    Math.max(...weather.map((day) => day.high)),
  ];
  const days = (holds: (day: DayWeather) => boolean) =>
    new Set(weather.filter(holds).map(({ date }) => date)).size;
  const rainy = days(
    ({ rainMm = 0, rainChance = 0 }) => rainMm >= RAINY.mm || rainChance >= RAINY.chance,
  );
  const snowy = days(({ sky }) => sky === 'snow');
  const countries = new Set(
    items.flatMap((item) =>
      [startPlaceOf(item), endPlaceOf(item)].flatMap((place) => place?.countryCode ?? []),
    ),
  );
  const legs = items.filter((item) => item.kind === 'transport');
  const [lows, highs] = [`Lows of ${Math.round(low)} °C`, `Highs of ${Math.round(high)} °C`];

  const rules: [applies: boolean, code: string, title: string, reason: string][] = [
    [countries.size > 1, 'passport', 'Passport or ID card', 'The trip crosses a border'],
    [
      countries.size > 1,
      'plug',
      'Plug adapter, if the sockets differ',
      'The trip crosses a border',
    ],
    [legs.some(({ mode }) => mode === 'car'), 'licence', 'Driving licence', 'There is a drive'],
    [
      legs.some(({ start, end }) => start && end && end.date > start.date),
      'sleep',
      'Eye mask and earplugs',
      'A night is spent under way',
    ],
    [
      items.some(({ kind }) => kind === 'visit'),
      'shoes',
      'Walking shoes',
      'There are sights to see',
    ],
    [rainy > 0, 'rain', 'Rain jacket or umbrella', `Rain is likely on ${counted(rainy, 'day')}`],
    [snowy > 0, 'boots', 'Waterproof boots', `Snow is likely on ${counted(snowy, 'day')}`],
    [low <= 2, 'gloves', 'Hat, scarf and gloves', lows],
    [low <= 8, 'coat', 'Warm coat', lows],
    [low > 8 && low <= 15, 'layer', 'Jumper or light jacket', lows],
    [high >= 23, 'sun', 'Sun cream and sunglasses', highs],
    [high >= 26, 'light', 'Light clothes and swimwear', highs],
    [high >= 30, 'water', 'Sun hat and water bottle', highs],
  ];
  return rules
    .filter(([applies]) => applies)
    .map(([, code, title, reason]) => ({ code, title, reason }));
}
