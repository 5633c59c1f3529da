export type JobMessage<Progress, Outcome> =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'outcome'; readonly outcome: Outcome }
  | { readonly kind: 'done' };

/** A job: it yields each outcome as it has it, and may `report` its progress as often as it likes. */
export type Work<Input, Progress, Outcome> = (
  input: Input,
  report: (progress: Progress) => void,
) => Iterable<Outcome> | AsyncIterable<Outcome>;

/** Passing on every report would redraw the page hundreds of times a second. */
const REPORT_MILLISECONDS = 80;

/** Makes this worker the other end of `useJob`. The work need not pause: cancelling ends the worker. */
export function serveJob<Input, Progress, Outcome>(work: Work<Input, Progress, Outcome>): void {
  const send = (message: JobMessage<Progress, Outcome>): void => postMessage(message);
  let reportedAt = -Infinity;

  function report(progress: Progress): void {
    if (performance.now() - reportedAt < REPORT_MILLISECONDS) return;
    reportedAt = performance.now();
    send({ kind: 'progress', progress });
  }

  async function run(input: Input): Promise<void> {
    for await (const outcome of work(input, report)) send({ kind: 'outcome', outcome });
    send({ kind: 'done' });
  }

  // A page hears of its worker's errors, but not of its rejected promises.
  addEventListener('message', ({ data }: MessageEvent<Input>) => void run(data).catch(reportError));
}
