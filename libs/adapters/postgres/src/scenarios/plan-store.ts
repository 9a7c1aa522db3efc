import type { Plan } from '@portolan/contracts';
import type { MemberKey, PlanStore } from '@portolan/ports';
import { ArrayContains, type DataSource } from 'typeorm';
import { plans } from '../schema/tables.js';

export class PostgresPlanStore implements PlanStore {
  constructor(private readonly source: DataSource) {}

  async add(thread: MemberKey, plan: Plan) {
    const scenarioIds = plan.scenarios.map(({ id }) => id);
    await this.source.manager.insert(plans, { ...thread, scenarioIds, plan });
  }

  async findLatest(userId: string, match: { tripId?: string; scenarioId?: string }) {
    const row = await this.source.manager.findOne(plans, {
      where: {
        userId,
        ...(match.tripId && { tripId: match.tripId }),
        ...(match.scenarioId && { scenarioIds: ArrayContains([match.scenarioId]) }),
      },
      order: { sequence: 'DESC' },
    });
    return row?.plan;
  }
}
