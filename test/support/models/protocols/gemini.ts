import { assistantMessage, isObject, newId, pieces, textOf, USAGE } from '../wire.js';

/** Google accepts this in place of a signature that was lost. */
const PLACEHOLDER = 'skip_thought_signature_validator';

const callsIn = (turn) => turn?.parts.filter((part) => part.functionCall) ?? [];
const resultsIn = (turn) => turn?.parts.filter((part) => part.functionResponse) ?? [];

function readTurn(turn) {
  if (turn.role === 'model') {
    const calls = callsIn(turn).map(({ functionCall: { id, name, args } }) => ({
      id: id ?? name,
      name,
      input: args,
    }));
    return [assistantMessage(textOf(turn.parts.filter(({ thought }) => !thought)), calls)];
  }
  return turn.parts.map(({ text = '', functionResponse: result }) => {
    if (!result) return { role: 'user', text };
    const content = result.response?.content ?? result.response;
    return {
      role: 'tool',
      text: typeof content === 'string' ? content : JSON.stringify(content),
      callId: result.id ?? result.name,
    };
  });
}

function* partFaults({ text, thoughtSignature, functionCall }, issued) {
  if (text === '' && !thoughtSignature) yield 'A text part must not be empty.';
  if (thoughtSignature && thoughtSignature !== PLACEHOLDER && !issued.has(thoughtSignature))
    yield 'Corrupted thought signature.';
  if (functionCall && !isObject(functionCall.args ?? {}))
    yield `The args of ${functionCall.name} must be an object.`;
}

function callParts(calls, issued) {
  const parts = calls.map(({ name, input = {} }) => ({
    functionCall: { id: newId(''), name, args: input },
  }));
  if (parts.length > 0) {
    parts[0].thoughtSignature = newId('CiQB');
    issued.set(parts[0].thoughtSignature, parts[0]);
  }
  return parts;
}

const groundingOf = ({ sources = [], suggestionsHtml }, text, query) => ({
  webSearchQueries: [query],
  searchEntryPoint: suggestionsHtml && { renderedContent: suggestionsHtml },
  groundingChunks: sources.map((web) => ({ web })),
  groundingSupports: sources.map((_, index) => ({
    segment: { endIndex: Buffer.byteLength(text), text },
    groundingChunkIndices: [index],
  })),
});

/** One reply, or one chunk of a stream; the last has an `ending`. */
export const candidate = (model, parts, ending) => ({
  candidates: [{ index: 0, content: { role: 'model', parts }, ...ending }],
  usageMetadata: {
    promptTokenCount: USAGE.input,
    ...(ending && {
      candidatesTokenCount: USAGE.output,
      totalTokenCount: USAGE.input + USAGE.output,
    }),
  },
  modelVersion: model,
});

/** Gemini's generateContent. */
export const gemini = {
  read: ({ systemInstruction, tools = [], contents = [] }) => ({
    system: textOf(systemInstruction?.parts, '\n'),
    tools: tools.flatMap((tool) =>
      tool.googleSearch
        ? 'google_search'
        : (tool.functionDeclarations ?? []).map(({ name }) => name),
    ),
    messages: contents.flatMap(readTurn),
    placeholders: contents.flatMap(callsIn).filter((part) => part.thoughtSignature === PLACEHOLDER)
      .length,
  }),

  *faults({ body: { contents } }, issued) {
    const lastAsked = contents.findLastIndex(
      ({ role, parts }) => role !== 'model' && textOf(parts),
    );
    for (const [index, turn] of contents.entries()) {
      if (turn.parts.length === 0) yield `contents[${index}].parts must not be empty.`;
      for (const part of turn.parts) yield* partFaults(part, issued);
      const calls = callsIn(turn);
      if (calls.length === 0) continue;
      if (index === 0 || contents[index - 1].role === 'model')
        yield 'A function call turn must come immediately after a user turn or a function response turn.';
      if (resultsIn(contents[index + 1]).length !== calls.length)
        yield 'The number of function response parts must equal the number of function call parts.';
      if (index > lastAsked && !calls[0].thoughtSignature)
        yield `The function call ${calls[0].functionCall.name} is missing a thought_signature.`;
    }
  },

  answer({ reasoning, text = '', calls = [], grounding }, { model, tools, messages }, issued) {
    // Gemini never passes malformed arguments on: it drops the calls and says why it stopped.
    const isMalformed = calls.some(({ input }) => typeof input === 'string');
    const called = isMalformed ? [] : callParts(calls, issued);
    const ending = { finishReason: isMalformed ? 'MALFORMED_FUNCTION_CALL' : 'STOP' };
    if (grounding && tools.includes('google_search'))
      ending.groundingMetadata = groundingOf(grounding, text, messages.at(-1).text);
    const said = (split) => [
      ...split(reasoning).map((piece) => ({ text: piece, thought: true })),
      ...split(text).map((piece) => ({ text: piece })),
    ];
    return {
      whole: candidate(model, [...said((all) => (all ? [all] : [])), ...called], ending),
      opening: said(pieces).map((part) => candidate(model, [part])),
      closing: [
        ...called.map((part) => candidate(model, [part])),
        candidate(model, [{ text: '' }], ending),
      ],
      failure: { error: { code: 503, message: 'The model is overloaded.', status: 'UNAVAILABLE' } },
    };
  },
};
