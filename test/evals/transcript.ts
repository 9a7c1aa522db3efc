import { QUESTION_TOOL } from '@portolan/contracts';

/** One turn as the scorers see it: what was said, called and answered, after the `earlier` turns. */
export function turnOf(said, messages, earlier = []) {
  const replies = messages.filter(({ role }) => role === 'assistant');
  const calls = replies
    .flatMap(({ toolCalls = [] }) => toolCalls)
    .map(({ id, function: call }) => ({
      name: call.name,
      input: parsed(call.arguments),
      result: parsed(messages.find(({ toolCallId }) => toolCallId === id)?.content),
    }));
  const question = calls.find(({ name, result }) => name === QUESTION_TOOL && !result)?.input;
  const prose = replies.filter(({ metadata }) => !metadata?.notice).map(({ content }) => content);
  const written = [...prose, question?.question, ...(question?.choices ?? [])];
  return {
    said,
    calls,
    question,
    /** What the assistant wrote to the traveller, as plain text. Reasoning and notices are left out. */
    words: written.filter(Boolean).join('\n').replaceAll('’', "'").replaceAll('*', ''),
    notices: replies.flatMap(({ metadata, content }) =>
      metadata?.notice ? { code: metadata.notice, content } : [],
    ),
    earlier,
  };
}

/** A model's arguments need not be JSON, and a question has no result until it is answered. */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const succeeded = ({ result }) => result !== undefined && !result.error;

/** The plan on the screen after these turns. */
export const latestPlan = (...turns) =>
  turns.flatMap(({ calls }) => calls).findLast(({ result }) => result?.scenarios)?.result;

const LOOKING_AROUND = ['gather_preferences', 'get_trip_details', QUESTION_TOOL];

/** The calls that planned or searched. Taking notes and reading the trip are always allowed. */
export const workIn = ({ calls }) =>
  calls.filter((call) => succeeded(call) && !LOOKING_AROUND.includes(call.name));
