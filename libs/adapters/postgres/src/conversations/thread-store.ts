import type { Message } from '@portolan/contracts';
import type { MemberKey, ThreadStore } from '@portolan/ports';
import type { DataSource } from 'typeorm';
import { messages } from '../schema/tables.js';

export class PostgresThreadStore implements ThreadStore {
  constructor(private readonly source: DataSource) {}

  async history(thread: MemberKey) {
    const rows = await this.source.manager.find(messages, {
      where: thread,
      order: { sequence: 'ASC' },
    });
    return rows.map((row) => row.message);
  }

  async append(thread: MemberKey, added: readonly Message[]) {
    await this.source.manager.insert(
      messages,
      added.map((message) => ({ ...thread, message })),
    );
  }
}
