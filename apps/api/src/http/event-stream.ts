import type { FastifyReply } from 'fastify';
import type { Observable } from 'rxjs';

/** The web app's proxy cuts a stream that is silent for 30 seconds. */
const HEARTBEAT_MS = 10_000;

/** Sends each value as a server-sent event. A client that leaves only stops listening. */
export function streamEvents(reply: FastifyReply, events: Observable<unknown>): void {
  const { raw: response } = reply.hijack();
  response.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  const heartbeat = setInterval(() => response.write(': heartbeat\n\n'), HEARTBEAT_MS);
  const subscription = events.subscribe({
    next: (event) => response.write(`data: ${JSON.stringify(event)}\n\n`),
    complete: () => response.end(),
    // The client connects again, by when the database may be back.
    error: () => response.destroy(),
  });
  subscription.add(() => clearInterval(heartbeat));
  response.once('close', () => subscription.unsubscribe());
  // A client that left while access was being checked has closed already.
  if (response.destroyed) subscription.unsubscribe();
}
