import type { PageQuery, TripPage, TripSummary } from '@portolan/contracts';
import { Failure, type TripKind } from '@portolan/domain';
import type { DataSource } from 'typeorm';
import { type PictureRow, pictureOf } from './picture-store.js';

const CURSOR = /^(\d{1,14})_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

type Row = Omit<TripSummary, 'updatedAt' | 'picture'> & PictureRow & { updatedAt: Date };

/** Pages by key, so a trip that is added or removed meanwhile shifts no other. */
export async function listTrips(
  source: DataSource,
  userId: string,
  { cursor, limit }: PageQuery,
  { kind, owned = false }: { kind: TripKind; owned?: boolean },
): Promise<TripPage> {
  const after = cursor ? readCursor(cursor) : { updatedAt: null, id: null };
  const rows = await source.sql<Row[]>`
    SELECT t.id, t.kind, t.version, t.name, t.start, t."end", m.role, t.updated_at AS "updatedAt",
      p.status AS "pictureStatus", p.changed_at AS "pictureAt", p.image IS NOT NULL AS generated
    FROM members m JOIN trips t ON t.id = m.trip_id LEFT JOIN pictures p ON p.trip_id = t.id
    WHERE m.user_id = ${userId} AND t.kind = ${kind} AND t.deleted_at IS NULL
      AND (m.role = 'owner' OR NOT ${owned})
      AND (${after.id}::uuid IS NULL OR (t.updated_at, t.id) < (${after.updatedAt}, ${after.id}))
    ORDER BY t.updated_at DESC, t.id DESC
    LIMIT ${limit + 1}`;
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map((row) => ({
      ...row,
      updatedAt: row.updatedAt.toISOString(),
      picture: pictureOf(row.id, row.version, row),
    })),
    next: last ? `${last.updatedAt.getTime()}_${last.id}` : null,
  };
}

function readCursor(cursor: string): { updatedAt: Date; id: string } {
  const [, milliseconds, id] = CURSOR.exec(cursor) ?? [];
  if (!id) {
    const message = 'Use the `next` value of an earlier page.';
    throw Failure.invalid('cursor', message);
  }
  return { updatedAt: new Date(Number(milliseconds)), id };
}
