import { randomUUID } from 'node:crypto';
import { PlanFromText, TripPlanner, inlinePlannerPool } from '@portolan/application';
import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { parseRequestSchema, planSchema } from '@portolan/contracts';
import { Failure } from '@portolan/domain';
import { describePlan } from './describe-plan.js';

export async function plan(text: string, options: { json?: boolean; today?: string }) {
  const { data: request, error } = parseRequestSchema.safeParse({ text, today: options.today });
  if (error) return refuse(error.issues.map(({ message }) => message).join(' '));

  const world = await openAtlas();
  const planFromText = new PlanFromText({
    requestReader: new BuiltInRequestReader(world.atlas),
    tripPlanner: new TripPlanner({ ...world, plannerPool: inlinePlannerPool, newId: randomUUID }),
  });
  try {
    const today = request.today ?? new Date().toISOString().slice(0, 10);
    const result = planSchema.parse(await planFromText.run(request.text, { today }));
    console.log(options.json ? JSON.stringify(result, null, 2) : describePlan(result));
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    refuse(failure.message);
  }
}

function refuse(cause: string): void {
  console.error(cause);
  process.exitCode = 1;
}
