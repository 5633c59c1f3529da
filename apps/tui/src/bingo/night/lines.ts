import { ProblemError } from '@parlour/engine/result';
import { readLines } from '../../cli/input.ts';
import { print, tell } from '../../cli/output.ts';
import { stayAwake } from './awake.ts';
import { Desk } from './desk.ts';
import { NIGHT_FILE } from './files.ts';
import { describeProgramme, obey } from './line-commands.ts';
import { narrate } from './narrate.ts';
import { findNight, startNight, type Night, type NightWish } from './nights.ts';
import type { Voice } from './voice.ts';

/** Hosts a night in line mode: a move a line, until `quit` or the end of input. */
export async function hostInLines(wish: NightWish, voice: Voice): Promise<void> {
  const found = await findNight(wish);
  const night = found.night ?? (await startNight(wish));
  const desk = new Desk(night, voice);
  for (const { message } of [...found.notices, ...night.snapshot().notices]) tell(message);
  if (!found.night) for (const line of describeProgramme(night.snapshot().view)) print(line);
  narrateNight(night);
  const stops = [desk.caller.watch(), reportTimer(desk)];
  if (process.stdin.isTTY) {
    tell('Type a move on each line, such as call. help lists them.');
    stops.push(stayAwake());
  }
  try {
    for await (const line of readLines()) {
      const [word = '', ...rest] = line.trim().split(/\s+/);
      if (word.toLowerCase() === 'quit') break;
      if (word !== '') await obey(desk, word.toLowerCase(), rest.join(' ')).catch(explain);
    }
  } finally {
    for (const stop of stops) stop();
  }
}

function narrateNight(night: Night): void {
  let { view: before } = night.snapshot();
  for (const line of narrate(undefined, before)) print(line);
  night.subscribe(() => {
    const { view, notices } = night.snapshot();
    const unsaved = notices.find(({ code }) => code === 'unsaved');
    if (unsaved) tell(`NOT SAVED. ${unsaved.message} "export FILE" writes it somewhere else.`);
    for (const line of narrate(before, view)) print(line);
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
