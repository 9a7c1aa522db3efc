/** Every protocol wants each call answered once, directly after the turn that made it. */
export function* pairingFaults(messages) {
  let waiting = [];
  for (const { role, calls = [], callId } of messages) {
    if (role !== 'tool') {
      if (waiting.length > 0) break;
      waiting = calls.map(({ id }) => id);
    } else if (waiting.includes(callId)) {
      waiting.splice(waiting.indexOf(callId), 1);
    } else {
      yield `The tool result ${callId} does not directly follow its call.`;
    }
  }
  if (waiting.length > 0) yield `No result directly follows the tool call ${waiting.join(', ')}.`;
}

/** What OpenAI and Anthropic both demand of a tool's declaration. */
export function* toolFaults(name, schema) {
  if (!/^[\w-]{1,64}$/.test(name)) yield `The tool name "${name}" is not allowed.`;
  if (schema && (schema.type !== 'object' || schema.oneOf || schema.anyOf || schema.allOf)) {
    yield `The schema of ${name} must be of type object, with no union at the top level.`;
  }
}
