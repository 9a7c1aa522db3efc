import { ForwardMigration } from '../forward-migration.js';

// Documents are json, not jsonb: they are only ever read whole, and json takes any string.
const TABLES = `
  CREATE TABLE users (
    id uuid PRIMARY KEY,
    email text NOT NULL UNIQUE,
    name text NOT NULL,
    admin boolean NOT NULL,
    password_hash text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE sessions (
    hash text PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON sessions (user_id);

  CREATE TABLE invitations (hash text PRIMARY KEY, expires_at timestamptz NOT NULL);

  -- The columns, and their order, are those that rate-limiter-flexible writes.
  CREATE TABLE attempts (key varchar(255) PRIMARY KEY, points integer NOT NULL, expire bigint);

  -- Calendar dates are text, so that no driver turns them into instants in the server's zone.
  CREATE TABLE trips (
    id uuid PRIMARY KEY,
    version integer NOT NULL,
    name text NOT NULL,
    start text,
    "end" text,
    currency text NOT NULL,
    budget json,
    brief json,
    chosen_scenario_id text,
    updated_at timestamptz(3) NOT NULL
  );

  CREATE TABLE members (
    trip_id uuid REFERENCES trips ON DELETE CASCADE,
    user_id uuid REFERENCES users ON DELETE CASCADE,
    role text NOT NULL CHECK (role IN ('owner', 'editor', 'viewer')),
    PRIMARY KEY (trip_id, user_id)
  );
  CREATE INDEX ON members (user_id);

  CREATE TABLE items (
    trip_id uuid REFERENCES trips ON DELETE CASCADE,
    id text,
    position text COLLATE "C" NOT NULL,
    item json NOT NULL,
    PRIMARY KEY (trip_id, id)
  );

  CREATE TABLE undo_steps (
    trip_id uuid,
    user_id uuid,
    version integer,
    inverse json NOT NULL,
    PRIMARY KEY (trip_id, user_id, version),
    FOREIGN KEY (trip_id, user_id) REFERENCES members ON DELETE CASCADE
  );

  CREATE TABLE messages (
    sequence bigserial PRIMARY KEY,
    trip_id uuid NOT NULL,
    user_id uuid NOT NULL,
    message json NOT NULL,
    FOREIGN KEY (trip_id, user_id) REFERENCES members ON DELETE CASCADE
  );
  CREATE INDEX ON messages (trip_id, user_id, sequence);

  CREATE TABLE plans (
    sequence bigserial PRIMARY KEY,
    trip_id uuid NOT NULL,
    user_id uuid NOT NULL,
    scenario_ids text[] NOT NULL,
    plan json NOT NULL,
    FOREIGN KEY (trip_id, user_id) REFERENCES members ON DELETE CASCADE
  );
  CREATE INDEX ON plans (user_id, trip_id, sequence);

  CREATE TABLE saved_scenarios (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    scenario_id text NOT NULL,
    name text NOT NULL,
    saved_at timestamptz NOT NULL,
    scenario json NOT NULL,
    UNIQUE (user_id, scenario_id)
  );
`;

export class FirstTables1798200000000 extends ForwardMigration {
  readonly sql = TABLES;
}
