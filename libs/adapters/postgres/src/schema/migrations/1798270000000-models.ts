import { ForwardMigration } from '../forward-migration.js';

export class Models1798270000000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE users ADD profile json NOT NULL DEFAULT '{}';

    ALTER TABLE messages ADD keep_until timestamptz;
    CREATE INDEX ON messages (keep_until) WHERE keep_until IS NOT NULL;

    CREATE TABLE connections (
      user_id uuid REFERENCES users ON DELETE CASCADE,
      provider text,
      sealed_key text,
      base_url text,
      protocol text,
      PRIMARY KEY (user_id, provider)
    );

    CREATE TABLE assistant_settings (name text PRIMARY KEY, value json NOT NULL);

    -- Only each person's latest day is kept.
    CREATE TABLE model_use (
      user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
      day text NOT NULL,
      requests integer NOT NULL
    );

    CREATE TABLE offers (
      user_id uuid REFERENCES users ON DELETE CASCADE,
      id text,
      stored_at timestamptz NOT NULL,
      offer json NOT NULL,
      PRIMARY KEY (user_id, id)
    );
    CREATE INDEX ON offers (stored_at);

    CREATE TABLE pictures (
      trip_id uuid PRIMARY KEY REFERENCES trips ON DELETE CASCADE,
      status text NOT NULL CHECK (status IN ('pending', 'ready', 'error')),
      changed_at timestamptz NOT NULL,
      image bytea
    );
  `;
}
