import { Desk } from '@parlour/client/internal/night';
import { ProblemError } from '@parlour/engine';
import { list, phrase, say, t, type Words } from '@parlour/messages';
import { readLines } from '../../cli/input.ts';
import { consentOf } from '../../cli/output-file.ts';
import { print, tell } from '../../cli/output.ts';
import { DeliveryReport } from '../../rooms/delivery.ts';
import { stayAwake } from './awake.ts';
import type { Hosted } from './desk.ts';
import { NIGHT_FILE, TAKINGS_FILE } from './files.ts';
import { findHosted, hostHere, startHosted } from './hosting.ts';
import { NO_NIGHT, runLine } from './line-commands.ts';
import { describeOwnRole, narrateHelpers, whileSeated } from './line-helpers.ts';
import { describeProgramme } from './line-programme.ts';
import { narrate, narrateGuests } from './narrate.ts';
import { draftNight, type NightWish } from './nights.ts';
import { onPicturesLost } from './pictures.ts';
import { rescueOnExit } from './rescue.ts';
import { voiceDevices } from './voice/devices.ts';
import type { VoiceWish } from './voice/wish.ts';
import { compareCard, describeLinks } from './words.ts';

/** Hosts a night in line mode: a move a line, until `quit` or the end of input. */
export async function hostInLines(
  wish: NightWish,
  voice: VoiceWish | undefined,
  force = false,
): Promise<void> {
  const found = await findHosted(wish);
  const isAsked = Boolean(found.hosted ?? wish.config ?? wish.server ?? wish.fresh);
  const night =
    found.hosted ?? (isAsked ? await startHosted(wish) : hostHere(await draftNight(wish)));
  const { session, room } = night;
  const link = room?.client.link;
  // A screen reader has a voice of its own, so this one is silent unless asked for.
  const desk = new Desk(night, voiceDevices(voice, { voice: false }));
  desk.follow();
  const delivery = room && new DeliveryReport(room.client);
  if (session) rescueOnExit(session);
  const { view, notices } = night.snapshot();
  for (const notice of [...found.notices, ...notices, ...(room?.notices ?? [])]) tell(say(notice));
  const opening = [
    ...(found.hosted ? [] : describeProgramme(view)),
    ...(view.helper
      ? [describeOwnRole(view.helper)]
      : link && !view.closed
        ? describeLinks(link)
        : []),
    ...narrate(undefined, view),
  ];
  // A draft's series code is not shown: cards printed with it would belong to no night.
  if (isAsked) for (const line of opening) print(say(line));
  if (view.host?.hasGivenSeries && view.status === 'ready')
    tell(say(list(compareCard(view), '\n')));
  narrateNight(night, isAsked ? [] : opening);
  onPicturesLost(night, (words) => tell(say(words)));
  // A script may end at once, and the guests come later.
  if (room?.client.pictures.length) await room.pictures?.send();
  const stops = [() => desk.pause(), reportTimer(desk), ...(room ? [night.follow()] : [])];
  if (process.stdin.isTTY) {
    if (!isAsked) tell(say(NO_NIGHT));
    tell(t('terminal.desk.line.intro', { call: 'call', help: 'help' }));
    stops.push(stayAwake());
  }
  const lines = readLines();
  const consent = consentOf(force, async () => (await lines.next()).value);
  try {
    for await (const line of room ? whileSeated(lines, room.client) : lines) {
      const [, word = '', rest = ''] = /^\s*(\S*)\s?(.*)/.exec(line)!;
      if (word.toLowerCase() === 'quit' || delivery?.hasFailed) break;
      if (word === '') continue;
      const isDraft = !isAsked && session?.snapshot().record.moves.length === 0;
      await runLine(desk, word.toLowerCase(), rest, { consent, isDraft, room: room?.client }).catch(
        (error: unknown) => explain(error, delivery),
      );
      if (delivery?.hasFailed) break;
    }
  } finally {
    for (const stop of stops) stop();
  }
  const { over } = night.snapshot();
  if (room) tell(over && room.keepCopy ? await room.keepCopy() : night.farewell(over));
}

/** Prints each change, with `opening` before the first. */
function narrateNight(night: Hosted, opening: Words[]): void {
  let before = night.snapshot();
  night.subscribe(() => {
    const { view, notices } = night.snapshot();
    const file = t('terminal.desk.operand.file');
    for (const notice of night.room ? [] : notices) {
      const { code } = notice;
      if (code === 'unsaved')
        tell(t('terminal.desk.line.not-saved', { notice, command: `export ${file}` }));
      else if (!before.notices.some((told) => told.code === code)) tell(say(notice));
    }
    for (const line of [...opening.splice(0), ...narrate(before.view, view)]) print(say(line));
    for (const line of view.helper
      ? []
      : [...narrateGuests(before.view, view), ...narrateHelpers(before.view, view)])
      print(line);
    if (view.closed && !before.view.closed && !view.helper)
      tell(
        t('terminal.desk.line.keep-files', {
          night: `export ${NIGHT_FILE.nameFor(view)}`,
          winners: `winners ${file}`,
        }),
      );
    if (view.closed && !before.view.closed && !view.helper && view.currency)
      tell(t('terminal.till.keep-takings', { command: `takings ${TAKINGS_FILE.nameFor(view)}` }));
    before = night.snapshot();
  });
}

/** The timer stops by itself when something needs the host, which a listener must be told. */
function reportTimer(desk: Desk): () => void {
  let wasRunning = false;
  return desk.subscribe(() => {
    const { running, problem } = desk.snapshot();
    if (wasRunning && !running)
      tell(say(list([problem, phrase('terminal.desk.timer-paused')], ' ')));
    wasRunning = running;
  });
}

function explain(error: unknown, delivery: DeliveryReport | undefined): void {
  if (!(error instanceof ProblemError)) throw error;
  if (!delivery?.hasTold(error)) tell(say(error));
  // A script must not take a move that never reached the server for made.
  if (error.code === 'unreachable' && !process.stdin.isTTY) process.exitCode = 2;
}
