import { ForwardMigration } from '../forward-migration.js';

export class Programs1798290000000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE members ADD calendar_token text UNIQUE;

    CREATE TABLE tokens (
      id uuid PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
      hash text NOT NULL UNIQUE,
      name text NOT NULL,
      access text NOT NULL CHECK (access IN ('read-only', 'read-write')),
      created_at timestamptz NOT NULL,
      expires_at timestamptz,
      last_used_at timestamptz
    );
    CREATE INDEX ON tokens (user_id);

    CREATE TABLE request_keys (
      user_id uuid REFERENCES users ON DELETE CASCADE,
      key text,
      fingerprint text NOT NULL,
      reply text,
      made_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (user_id, key)
    );
    CREATE INDEX ON request_keys (made_at);
  `;
}
