import { toolFaults } from '../history.js';
import {
  argumentsOf,
  assistantMessage,
  blocksOf,
  CREATED,
  newId,
  parsedOrRaw,
  pieces,
  textOf,
  USAGE,
} from '../wire.js';

const isSystem = ({ role }) => role === 'system' || role === 'developer';
const itemsOf = ({ input = [] }) =>
  typeof input === 'string' ? [{ role: 'user', content: input }] : input;

function readMessages(items) {
  const messages = [];
  for (const item of items) {
    if (item.role === 'user') {
      messages.push({ role: 'user', text: textOf(item.content) });
    } else if (item.type === 'function_call_output') {
      messages.push({ role: 'tool', text: textOf(item.output), callId: item.call_id });
    } else if (item.role === 'assistant' || item.type === 'function_call') {
      // One step of the model is several items here, and one message in the other protocols.
      const { text = '', calls = [] } = messages.at(-1)?.role === 'assistant' ? messages.pop() : {};
      if (item.call_id)
        calls.push({ id: item.call_id, name: item.name, input: parsedOrRaw(item.arguments) });
      messages.push(assistantMessage(text + textOf(item.content), calls));
    }
  }
  return messages;
}

/** Clients may leave out an item's id, so it is also known by its call id or its role. */
function isReplayOf(original, item) {
  if (!original || !item) return false;
  if (item.id) return item.id === original.id;
  return original.call_id ? item.call_id === original.call_id : item.role === 'assistant';
}

function* reasoningFaults({ id, encrypted_content }, next, { store }, issued) {
  if (!encrypted_content && store === false)
    yield `Item ${id} was not stored and has no encrypted content.`;
  const original = issued.get(encrypted_content ?? id);
  if (!original || (id && id !== original.id))
    yield `The encrypted content of item ${id} could not be verified.`;
  else if (!isReplayOf(original.next, next))
    yield `Item ${id} of type 'reasoning' was provided without its required following item.`;
}

function outputOf({ reasoning, text, calls = [] }, { model, body }, issued) {
  const said = { type: 'output_text', text, annotations: [] };
  const items = [
    ...(text ? [{ type: 'message', id: newId('msg_'), role: 'assistant', content: [said] }] : []),
    ...calls.map((call) => ({
      type: 'function_call',
      id: newId('fc_'),
      call_id: newId('call_'),
      name: call.name,
      arguments: argumentsOf(call),
    })),
  ].map((item) => ({ ...item, status: 'completed' }));
  for (const item of items) issued.set(item.id, item);
  // A reasoning model sends this item even when it has no summary to show.
  if (!reasoning && !model.startsWith('gpt-5')) return items;

  const thought = {
    type: 'reasoning',
    id: newId('rs_'),
    summary: reasoning ? [{ type: 'summary_text', text: reasoning }] : [],
  };
  const record = { id: thought.id, next: items[0] };
  issued.set(thought.id, record);
  if (body.include?.includes('reasoning.encrypted_content')) {
    thought.encrypted_content = newId('gAAAA');
    issued.set(thought.encrypted_content, record);
  }
  return [thought, ...items];
}

function* eventsOf(item, output_index) {
  const event = (type, fields) => ({
    type: `response.${type}`,
    item_id: item.id,
    output_index,
    ...fields,
  });
  const added = (blank) => ({
    type: 'response.output_item.added',
    output_index,
    item: { ...item, ...blank },
  });
  function* textEvents(partName, textName, part, place) {
    yield event(`${partName}.added`, { ...place, part: { ...part, text: '' } });
    for (const delta of pieces(part.text)) yield event(`${textName}.delta`, { ...place, delta });
    yield event(`${textName}.done`, { ...place, text: part.text });
    yield event(`${partName}.done`, { ...place, part });
  }

  if (item.type === 'reasoning') {
    yield added({ summary: [] });
    for (const part of item.summary)
      yield* textEvents('reasoning_summary_part', 'reasoning_summary_text', part, {
        summary_index: 0,
      });
  } else if (item.type === 'message') {
    yield added({ content: [], status: 'in_progress' });
    yield* textEvents('content_part', 'output_text', item.content[0], { content_index: 0 });
  } else {
    yield added({ arguments: '', status: 'in_progress' });
    for (const delta of pieces(item.arguments))
      yield event('function_call_arguments.delta', { delta });
    yield event('function_call_arguments.done', { arguments: item.arguments });
  }
  yield { type: 'response.output_item.done', output_index, item };
}

/** OpenAI's Responses API. */
export const responses = {
  read: (body) => ({
    system: [
      body.instructions,
      ...itemsOf(body)
        .filter(isSystem)
        .map(({ content }) => textOf(content)),
    ]
      .filter(Boolean)
      .join('\n'),
    tools: (body.tools ?? []).map(({ name, type }) => name ?? type),
    messages: readMessages(itemsOf(body)),
  }),

  *faults({ body }, issued) {
    for (const { name, type, parameters } of body.tools ?? [])
      yield* toolFaults(name ?? type, parameters);
    const items = itemsOf(body);
    for (const [index, item] of items.entries()) {
      if (item.type === 'item_reference' && body.store === false)
        yield `Item ${item.id} not found. Items are not persisted when store is false.`;
      if (item.id && !issued.has(item.id)) yield `Item with id ${item.id} not found.`;
      if (item.id && items.findIndex(({ id }) => id === item.id) < index)
        yield `Duplicate item found with id ${item.id}.`;
      if (item.call_id?.length > 64) yield `input[${index}].call_id is longer than 64 characters.`;
      if (item.type === 'reasoning') yield* reasoningFaults(item, items[index + 1], body, issued);
      const blocks = blocksOf(item.content);
      if (item.role && (blocks.length === 0 || blocks.some(({ text }) => text === '')))
        yield `input[${index}] has empty content.`;
    }
  },

  answer(reply, request, issued) {
    const output = outputOf(reply, request, issued);
    const head = {
      id: newId('resp_'),
      object: 'response',
      created_at: CREATED,
      model: request.model,
    };
    const usage = {
      input_tokens: USAGE.input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: USAGE.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: USAGE.input + USAGE.output,
    };
    const whole = { ...head, status: 'completed', output, usage };
    const events = [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      ...output.flatMap((item, index) => [...eventsOf(item, index)]),
      { type: 'response.completed', response: whole },
    ].map((event, sequence_number) => ({ ...event, sequence_number }));
    const cut = events.findIndex(
      ({ type, item }) =>
        type === 'response.output_text.done' ||
        item?.type === 'function_call' ||
        type === 'response.completed',
    );
    const error = {
      type: 'server_error',
      code: 'server_error',
      message: 'The server had an error.',
      param: null,
    };
    return {
      whole,
      opening: events.slice(0, cut),
      closing: events.slice(cut),
      failure: { type: 'error', sequence_number: cut, error },
    };
  },
};
