import { ProblemError } from '@parlour/engine';
import { compareSeries } from '@parlour/engine/internal/bingo';
import { readLines } from '../../cli/input.ts';
import { consentOf } from '../../cli/output-file.ts';
import { print, tell } from '../../cli/output.ts';
import { stayAwake } from './awake.ts';
import { Desk } from './desk.ts';
import { NIGHT_FILE } from './files.ts';
import { describeProgramme, NO_NIGHT, obey } from './line-commands.ts';
import { narrate } from './narrate.ts';
import { draftNight, findNight, startNight, type Night, type NightWish } from './nights.ts';
import { rescueOnExit } from './rescue.ts';
import type { Voice } from './voice.ts';

/** Hosts a night in line mode: a move a line, until `quit` or the end of input. */
export async function hostInLines(wish: NightWish, voice: Voice, force = false): Promise<void> {
  const found = await findNight(wish);
  const isAsked = found.night !== undefined || wish.config !== undefined || wish.fresh === true;
  const night = found.night ?? (await (isAsked ? startNight : draftNight)(wish));
  const isDraft = (): boolean => !isAsked && night.snapshot().record.moves.length === 0;
  const desk = new Desk(night, voice);
  rescueOnExit(night);
  for (const { message } of [...found.notices, ...night.snapshot().notices]) tell(message);
  const { view } = night.snapshot();
  const opening = [...(found.night ? [] : describeProgramme(view)), ...narrate(undefined, view)];
  // A draft's series code is not shown: cards printed with it would belong to no night.
  if (isAsked) for (const line of opening) print(line);
  if (view.host!.hasGivenSeries && view.status === 'ready')
    tell(compareSeries(view.format, view.series).join('\n'));
  narrateNight(night, isAsked ? [] : opening);
  const stops = [desk.caller.watch(), reportTimer(desk)];
  if (process.stdin.isTTY) {
    if (!isAsked) tell(NO_NIGHT);
    tell('Type a move on each line, such as call. help lists them.');
    stops.push(stayAwake());
  }
  const lines = readLines();
  const consent = consentOf(force, async () => (await lines.next()).value);
  try {
    for await (const line of lines) {
      const [, word = '', rest = ''] = /^\s*(\S*)\s?(.*)/.exec(line)!;
      if (word.toLowerCase() === 'quit') break;
      if (word === '') continue;
      await obey(desk, word.toLowerCase(), rest, { consent, isDraft: isDraft() }).catch(explain);
    }
  } finally {
    for (const stop of stops) stop();
  }
}

/** Prints each change, with `opening` before the first. */
function narrateNight(night: Night, opening: string[]): void {
  let { view: before } = night.snapshot();
  night.subscribe(() => {
    const { view, notices } = night.snapshot();
    const unsaved = notices.find(({ code }) => code === 'unsaved');
    if (unsaved) tell(`NOT SAVED. ${unsaved.message} "export FILE" writes it somewhere else.`);
    for (const line of [...opening.splice(0), ...narrate(before, view)]) print(line);
    if (view.closed) tell(`Keep its files: "export ${NIGHT_FILE.nameFor(night)}", "winners FILE".`);
    before = view;
  });
}

/** The timer stops by itself when something needs the host, which a listener must be told. */
function reportTimer({ caller }: Desk): () => void {
  let wasRunning = false;
  return caller.subscribe(() => {
    const { running, problem } = caller.snapshot();
    if (wasRunning && !running) tell(`${problem ?? ''} The timer is paused.`.trimStart());
    wasRunning = running;
  });
}

function explain(error: unknown): void {
  if (!(error instanceof ProblemError)) throw error;
  tell(error.message);
}
