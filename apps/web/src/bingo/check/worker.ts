import { fail, ok, type Problem, type Result } from '@parlour/engine';
import {
  checkTickets,
  type CheckOptions,
  type FormatId,
  type Ticket,
} from '@parlour/engine/internal/bingo';
import { decodeText } from '@parlour/engine/decode';
import { phrase, type Phrase } from '@parlour/messages';
import { serveJob } from '../../ui/job/serve-job.ts';

export interface CheckInput extends CheckOptions {
  readonly source: string | File;
}

/** Checked tickets without their marks: taking in 10,000 marked cards would stall the page. */
export interface Report {
  readonly format: FormatId;
  readonly drawn: readonly number[] | undefined;
  readonly notes: readonly Phrase[];
  readonly tickets: readonly { readonly called: Phrase; readonly rows: Ticket }[];
  readonly faults: readonly { readonly called: Phrase; readonly problem: Problem }[];
  /** By the id of each prize's pattern, its winners' places in `tickets`, the earliest win first. */
  readonly winners: Readonly<Record<string, readonly number[]>>;
}

serveJob<CheckInput, never, Result<Report>>(async function* ({ source, ...options }) {
  const text = typeof source === 'string' ? ok(source) : await readText(source);
  yield text.ok ? check(text.value, options) : text;
});

async function readText(file: File): Promise<Result<string>> {
  try {
    return ok(decodeText(await file.arrayBuffer()));
  } catch {
    return fail('unreadable', phrase('web.check.unreadable'));
  }
}

function check(text: string, options: CheckOptions): Result<Report> {
  const file = checkTickets(text, options);
  if (!file.ok) return file;
  const { format, drawn, tickets, notes } = file.value;
  const valid = tickets.flatMap(({ called, card }) => (card.ok ? { called, ...card.value } : []));
  // The file may name a pattern of its own, so the prizes are those that were judged.
  const winners = (valid[0]?.prizes ?? []).map(({ id }, prize) => {
    const callOf = (place: number): number => valid[place]!.prizes[prize]!.wonAt ?? Infinity;
    const places = [...valid.keys()].filter((place) => callOf(place) < Infinity);
    return [id, places.sort((a, b) => callOf(a) - callOf(b))] as const;
  });
  return ok({
    format,
    drawn,
    notes,
    tickets: valid.map(({ called, rows }) => ({
      called,
      rows: rows.map((cells) => cells.map(({ number }) => number)),
    })),
    faults: tickets.flatMap(({ called, card }) =>
      card.ok ? [] : { called, problem: card.problem },
    ),
    winners: Object.fromEntries(winners),
  });
}
