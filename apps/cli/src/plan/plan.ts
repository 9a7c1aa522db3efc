import { StartupError, readSourceSettings } from '@portolan/api/settings';
import { openSources } from '@portolan/api/sources';
import { PlanFromText, standalonePlanner } from '@portolan/application';
import { BuiltInRequestReader } from '@portolan/assistant';
import { openAtlas } from '@portolan/atlas';
import { parseRequestSchema, planSchema } from '@portolan/contracts';
import { Failure } from '@portolan/domain';
import { describePlan } from './describe-plan.js';

export async function plan(text: string, options: { json?: boolean; today?: string }) {
  const { data: request, error } = parseRequestSchema.safeParse({ text, today: options.today });
  if (error) return refuse(error.issues.map(({ message }) => message).join(' '));

  const world = await openAtlas();
  try {
    await using opened = new AsyncDisposableStack();
    const travelSources = opened.adopt(
      openSources(readSourceSettings(process.env), world),
      (sources) => sources.close(),
    );
    const planFromText = new PlanFromText({
      requestReader: new BuiltInRequestReader(world.atlas),
      tripPlanner: standalonePlanner({ ...world, travelSources }),
    });
    const today = request.today ?? new Date().toISOString().slice(0, 10);
    const result = planSchema.parse(await planFromText.run(request.text, { today }));
    console.log(options.json ? JSON.stringify(result, null, 2) : describePlan(result));
  } catch (failure) {
    if (!(failure instanceof Failure || failure instanceof StartupError)) throw failure;
    refuse(failure.message);
  }
}

function refuse(cause: string): void {
  console.error(cause);
  process.exitCode = 1;
}
