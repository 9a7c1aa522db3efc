import type {
  AccountStore,
  JobQueue,
  ModelStore,
  OfferStore,
  PictureStore,
  PlanStore,
  ProfileStore,
  SavedScenarioStore,
  SessionStore,
  ThreadStore,
  Throttle,
  TripStore,
} from '@portolan/ports';
import { DataSource } from 'typeorm';
import { PostgresAccountStore } from './accounts/account-store.js';
import { PostgresProfileStore } from './accounts/profile-store.js';
import { PostgresSessionStore } from './accounts/session-store.js';
import { PostgresThrottle } from './accounts/throttle.js';
import { PostgresOfferStore } from './conversations/offer-store.js';
import { PostgresThreadStore } from './conversations/thread-store.js';
import { startEmbeddedServer } from './embedded/embedded-server.js';
import { PostgresModelStore } from './models/model-store.js';
import { PostgresPlanStore } from './scenarios/plan-store.js';
import { PostgresSavedScenarioStore } from './scenarios/saved-scenario-store.js';
import { MIGRATIONS, migrate } from './schema/migrate.js';
import * as tables from './schema/tables.js';
import { PostgresJobQueue } from './trips/job-queue.js';
import { PostgresPictureStore } from './trips/picture-store.js';
import { PostgresTripStore } from './trips/trip-store.js';
import { DatabaseUnavailable } from './unavailable.js';

/** A PostgreSQL server, or the folder for an embedded one. */
export type DatabaseLocation = { readonly url: string } | { readonly dataDir: string };

export interface Stores {
  readonly accountStore: AccountStore;
  readonly sessionStore: SessionStore;
  readonly throttle: Throttle;
  readonly tripStore: TripStore;
  readonly jobQueue: JobQueue;
  readonly threadStore: ThreadStore;
  readonly planStore: PlanStore;
  readonly savedScenarioStore: SavedScenarioStore;
  readonly pictureStore: PictureStore;
  readonly offerStore: OfferStore;
  readonly modelStore: ModelStore;
  readonly profileStore: ProfileStore;
}

export interface Database {
  readonly stores: Stores;
  isReachable(): Promise<boolean>;
  close(): Promise<void>;
}

/** Connects and migrates, or rejects with `DatabaseUnavailable`. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const opened = new AsyncDisposableStack();
  try {
    const source = await connect(location, opened);
    await migrate(source);
    const jobs = opened.adopt(
      await PostgresJobQueue.start(source, 'dataDir' in location),
      (queue) => queue.stop(),
    );
    return {
      stores: storesOn(source, jobs),
      isReachable: () => source.query('SELECT 1').then(Boolean, () => false),
      close: () => opened.disposeAsync(),
    };
  } catch (cause) {
    await opened.disposeAsync();
    throw cause instanceof DatabaseUnavailable ? cause : unavailable(location, cause);
  }
}

async function connect(
  location: DatabaseLocation,
  opened: AsyncDisposableStack,
): Promise<DataSource> {
  const address =
    'url' in location
      ? location
      : {
          username: 'postgres',
          database: 'postgres',
          extra: opened.adopt(await startEmbeddedServer(location.dataDir), (server) =>
            server.stop(),
          ).poolConfig,
        };
  const source = new DataSource({
    type: 'postgres',
    ...address,
    connectTimeoutMS: 30_000,
    installExtensions: false,
    entities: Object.values(tables),
    migrations: MIGRATIONS,
  });
  return opened.adopt(await source.initialize(), () => source.destroy());
}

function storesOn(source: DataSource, jobQueue: PostgresJobQueue): Stores {
  return {
    accountStore: new PostgresAccountStore(source),
    sessionStore: new PostgresSessionStore(source),
    throttle: new PostgresThrottle(source),
    tripStore: new PostgresTripStore(source, jobQueue),
    jobQueue,
    threadStore: new PostgresThreadStore(source),
    planStore: new PostgresPlanStore(source),
    savedScenarioStore: new PostgresSavedScenarioStore(source),
    pictureStore: new PostgresPictureStore(source, jobQueue),
    offerStore: new PostgresOfferStore(source),
    modelStore: new PostgresModelStore(source),
    profileStore: new PostgresProfileStore(source),
  };
}

function unavailable(location: DatabaseLocation, cause: unknown): DatabaseUnavailable {
  const where =
    'url' in location
      ? `DATABASE_URL (${new URL(location.url).host})`
      : `DATA_DIR (${location.dataDir})`;
  const { message, code } = cause as NodeJS.ErrnoException;
  return new DatabaseUnavailable(`Cannot open the database at ${where}: ${message || code}`, {
    cause,
  });
}
