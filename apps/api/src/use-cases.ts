import { randomUUID } from 'node:crypto';
import { Logger } from '@nestjs/common';
import * as argon2 from '@node-rs/argon2';
import {
  CheckItems,
  Conversations,
  ExchangeRates,
  FlightFinder,
  GroundFinder,
  ItemCompleter,
  PlaceFinder,
  PlanFromText,
  Registration,
  Replanner,
  Repricer,
  Scenarios,
  Sessions,
  StayFinder,
  TripEditor,
  TripPlanner,
  Trips,
  WeatherFinder,
  WebFinder,
  createToolTable,
} from '@portolan/application';
import type {
  Assistant,
  Atlas,
  Estimator,
  Guide,
  PasswordHasher,
  PlannerPool,
  RequestReader,
  Throttle,
  TravelSources,
} from '@portolan/ports';
import type { Stores } from '@portolan/postgres';
import type { Settings } from './settings/settings.js';

export interface Adapters extends Stores {
  readonly atlas: Atlas;
  readonly guide: Guide;
  readonly estimator: Estimator;
  readonly travelSources: TravelSources;
  readonly plannerPool: PlannerPool;
  readonly requestReader: RequestReader;
  readonly assistant: Assistant;
}

// Normalised, because keyboards differ in how they compose an accented letter.
const passwords: PasswordHasher = {
  hash: (password) => argon2.hash(password.normalize('NFKC')),
  verify: (hash, password) => argon2.verify(hash, password.normalize('NFKC')),
};

const NO_THROTTLE: Throttle = { attempt: async () => 0, reset: async () => {} };

/** Each use case's type names the few ports that it takes from the whole set. */
export function createUseCases(adapters: Adapters, settings: Settings) {
  const now = () => new Date();
  const exchangeRates = new ExchangeRates({ ...adapters, now });
  const ports = {
    ...adapters,
    exchangeRates,
    passwords,
    throttle: settings.rateLimits ? adapters.throttle : NO_THROTTLE,
    now,
    newId: () => randomUUID(),
    reportFault: (fault: unknown) => new Logger('Assistant').error(fault),
  };
  const trips = new Trips(ports);
  const tripEditor = new TripEditor(ports);
  const tripPlanner = new TripPlanner(ports);
  const finders = {
    flightFinder: new FlightFinder(ports),
    stayFinder: new StayFinder(ports),
    groundFinder: new GroundFinder(ports),
    placeFinder: new PlaceFinder(ports),
    weatherFinder: new WeatherFinder(ports),
    webFinder: new WebFinder(ports),
  };
  const tools = createToolTable({ ...ports, ...finders, tripEditor, tripPlanner });
  return {
    registration: new Registration(ports, settings.registration),
    sessions: new Sessions(ports),
    trips,
    tripEditor,
    tripPlanner,
    ...finders,
    exchangeRates,
    repricer: new Repricer({ ...ports, trips, tripEditor }),
    itemCompleter: new ItemCompleter({ ...ports, tripEditor }),
    replanner: new Replanner(ports),
    planFromText: new PlanFromText({ ...ports, tripPlanner }),
    checkItems: new CheckItems(ports),
    scenarios: new Scenarios({ ...ports, trips, tripEditor }),
    conversations: new Conversations({ ...ports, tools }),
  };
}
