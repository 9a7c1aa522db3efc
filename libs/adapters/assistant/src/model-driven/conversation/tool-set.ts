import { TOOLS, type ToolName } from '@portolan/contracts';
import { type Brief, partyOf } from '@portolan/domain';
import { type JSONSchema7, type ToolSet, jsonSchema, tool } from 'ai';
import { z } from 'zod';
import { mapJson } from './map-json.js';

const MOST_ISSUES = 5;
/** They cost tokens and tell a model little. The arguments are checked against them all the same. */
const UNTOLD = ['$schema', '$defs', 'minLength', 'maxLength', 'maxItems', 'default'];

/** The tool table as a model sees it. The loop checks and runs the calls, so the SDK does neither. */
export const TOOL_SET: ToolSet = Object.fromEntries(
  Object.entries(TOOLS).map(([name, { description, input }]) => [
    name,
    tool({ description, inputSchema: jsonSchema(schemaForModel(input)) }),
  ]),
);

export type CheckedCall =
  { readonly tool: ToolName; readonly input: unknown } | { readonly problem: string };

/** The party and the currency of a search are the trip's, unless the model gives others. */
export function checkCall(
  name: string,
  given: unknown,
  brief: Brief,
  currency: string,
): CheckedCall {
  if (!Object.hasOwn(TOOLS, name)) return { problem: 'There is no such tool.' };
  if (typeof given !== 'object' || given === null)
    return { problem: 'The arguments are not a JSON object.' };
  const tool = name as ToolName;
  // A position from a model is never used: the name is looked up.
  const named = mapJson(given, (node) =>
    'lat' in node && 'name' in node ? node.name : node,
  ) as object;
  // Some models write null for each argument that they mean to leave out.
  const said = Object.fromEntries(Object.entries(named).filter(([, value]) => value !== null));
  const { data, error } = TOOLS[tool].input.safeParse({ ...partyOf(brief), currency, ...said });
  if (!error) return { tool, input: data };
  const issues = error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
  return { problem: issues.join('; ') };
}

/** Where a tool takes a stored shape or the plain way to say it, a model is told only of the plain. */
function schemaForModel(input: z.ZodType): JSONSchema7 {
  return mapJson(z.toJSONSchema(input, { io: 'input' }), (node) => {
    const kept = Object.entries(node).filter(
      ([key, value]) =>
        !UNTOLD.includes(key) &&
        !(key === 'pattern' && (node.format || String(value).length > 40)) &&
        Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER,
    );
    const { anyOf, ...schema } = Object.fromEntries(kept);
    if (!Array.isArray(anyOf)) return schema;
    const options = anyOf.filter((option: object) => !('$ref' in option));
    return options.length === 1 ? { ...options[0], ...schema } : { anyOf: options, ...schema };
  }) as JSONSchema7;
}
