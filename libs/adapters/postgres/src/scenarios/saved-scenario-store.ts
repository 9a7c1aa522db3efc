import type { SavedScenario } from '@portolan/contracts';
import type { SavedScenarioStore } from '@portolan/ports';
import type { DataSource } from 'typeorm';
import { type SavedScenarioRow, savedScenarios } from '../schema/tables.js';

export class PostgresSavedScenarioStore implements SavedScenarioStore {
  constructor(private readonly source: DataSource) {}

  private get rows() {
    return this.source.getRepository(savedScenarios);
  }

  async add(userId: string, saved: SavedScenario) {
    const key = { userId, scenarioId: saved.scenario.id };
    const row = { ...saved, ...key, savedAt: new Date(saved.savedAt) };
    await this.rows.createQueryBuilder().insert().values(row).orIgnore().execute();
    return fromRow(await this.rows.findOneByOrFail(key));
  }

  async list(userId: string) {
    return (await this.rows.find({ where: { userId }, order: { savedAt: 'DESC' } })).map(fromRow);
  }

  async find(userId: string, id: string) {
    const row = await this.rows.findOneBy({ userId, id });
    return row ? fromRow(row) : undefined;
  }

  async remove(userId: string, id: string) {
    return (await this.rows.delete({ userId, id })).affected === 1;
  }
}

function fromRow({ id, name, savedAt, scenario }: SavedScenarioRow): SavedScenario {
  return { id, name, savedAt: savedAt.toISOString(), scenario };
}
