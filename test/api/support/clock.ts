import { jest } from '@jest/globals';

const TIMERS = ['Timeout', 'Interval', 'Immediate'].flatMap((one) => [`set${one}`, `clear${one}`]);

/** Runs `work` with the date some days ahead. Timers go on as usual. */
export async function daysLater(days, work) {
  jest.useFakeTimers({
    now: Date.now() + days * 86_400_000,
    advanceTimers: true,
    doNotFake: [...TIMERS, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'],
  });
  try {
    return await work();
  } finally {
    jest.useRealTimers();
  }
}
