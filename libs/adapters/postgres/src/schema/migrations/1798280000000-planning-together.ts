import { ForwardMigration } from '../forward-migration.js';

export class PlanningTogether1798280000000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE trips
      ADD kind text NOT NULL DEFAULT 'trip' CHECK (kind IN ('trip', 'collection')),
      ADD public_token text UNIQUE,
      ADD deleted_at timestamptz;
    CREATE INDEX ON trips (deleted_at) WHERE deleted_at IS NOT NULL;

    -- It holds a trip's expenses and checklist too.
    ALTER TABLE items ADD list text NOT NULL DEFAULT 'items', DROP CONSTRAINT items_pkey, ADD PRIMARY KEY (trip_id, list, id);

    DROP TABLE undo_steps;
    CREATE TABLE changes (
      trip_id uuid REFERENCES trips ON DELETE CASCADE,
      version integer,
      user_id uuid REFERENCES users ON DELETE SET NULL,
      step_id uuid NOT NULL,
      kind text NOT NULL CHECK (kind IN ('edit', 'undo', 'redo')),
      via text,
      undoable boolean NOT NULL,
      -- The version that undid it.
      undone_at integer,
      made_at timestamptz(3) NOT NULL DEFAULT now(),
      touches text[] NOT NULL,
      deltas json NOT NULL,
      PRIMARY KEY (trip_id, version)
    );
    CREATE INDEX ON changes (user_id, trip_id, version);
    CREATE INDEX ON changes (user_id, trip_id, undone_at) WHERE undone_at IS NOT NULL;

    CREATE TABLE attachments (
      trip_id uuid REFERENCES trips ON DELETE CASCADE,
      id uuid,
      name text NOT NULL,
      type text NOT NULL,
      size integer NOT NULL,
      bytes bytea NOT NULL,
      used_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (trip_id, id)
    );
    CREATE INDEX ON attachments (used_at);

    ALTER TABLE invitations
      ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
      ADD invited_by uuid REFERENCES users ON DELETE CASCADE,
      ADD trip_id uuid REFERENCES trips ON DELETE CASCADE,
      ADD role text CHECK (role IN ('editor', 'viewer')),
      ADD can_register boolean NOT NULL DEFAULT true;
    CREATE INDEX ON invitations (trip_id);

    ALTER TABLE sessions
      ADD id uuid NOT NULL DEFAULT gen_random_uuid(),
      ADD user_agent text NOT NULL DEFAULT '',
      ADD signed_in_at timestamptz NOT NULL DEFAULT now(),
      ADD last_seen_at timestamptz NOT NULL DEFAULT now();

    CREATE TABLE password_resets (
      user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
      hash text NOT NULL UNIQUE,
      expires_at timestamptz NOT NULL
    );

    CREATE TABLE ticks (
      user_id uuid REFERENCES users ON DELETE CASCADE,
      place_id text,
      place json NOT NULL,
      PRIMARY KEY (user_id, place_id)
    );
  `;
}
