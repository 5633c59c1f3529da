import { describeCountdown, useSecondsLeft, type DeskState } from '@parlour/client/internal/night';
import {
  describeBeaten,
  describeCorrected,
  describeNight,
  winnersOfOpen,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { describeShouts } from '../deck-words.ts';
import { hasTill } from '../till-words.ts';
import { nameVoice, voiceOf } from '../voice/style.ts';
import {
  describeBriefly,
  describeCloseness,
  describeGuests,
  describePay,
  PROJECTOR_COMMAND,
} from '../words.ts';

interface Props {
  readonly desk: DeskState;
  readonly link: string | undefined;
  /** The digits of a ball from the drum, so far. */
  readonly typed: string;
  /** Whether the status may take more than a line. */
  readonly wraps: boolean;
}

/** Rows kept for the status line and the message. */
export const FOOT_ROWS = 3;

/** The desk's status, above what the host should know or do next. */
export function Foot(props: Props): ReactElement {
  const { view, problem, note } = props.desk;
  const seconds = useSecondsLeft(view.interval);
  const isUrgent = !problem && !note && view.shouts !== undefined;
  return (
    <Box minHeight={FOOT_ROWS} flexShrink={0} flexDirection="column">
      {view.status !== 'ended' && <Status {...props} />}
      <Box flexShrink={0}>
        <Prose color={problem ? COLOUR.bad : isUrgent ? COLOUR.accent : undefined} bold={isUrgent}>
          {say(problem ?? note ?? describeCorrected(view) ?? advise(view, props.link, seconds))}
        </Prose>
      </Box>
    </Box>
  );
}

function Status({ desk, link, typed, wraps }: Props): ReactElement {
  const { view, isMute, running, seconds } = desk;
  const voice = voiceOf(desk);
  const drum = desk.mode === 'drum' && !view.noCaller;
  const isCalling = view.status === 'calling' || view.status === 'all-called';
  const closeness = useMemo(() => isCalling && describeCloseness(view), [isCalling, view]);
  const timer = running
    ? t('terminal.desk.timer-running', { seconds })
    : t('terminal.desk.timer-off', { seconds });
  const facts = [
    view.shown ? t('terminal.desk.showing', { serial: view.shown.serial }) : closeness,
    link !== undefined && describeGuests(view),
    !view.noCaller &&
      (isMute && voice !== 'off'
        ? t('terminal.desk.voice.missing')
        : t('terminal.desk.voice.status', { voice: nameVoice(desk) })),
  ];
  const byHand = view.deck
    ? t('terminal.deck.hat.title')
    : t('terminal.desk.drum-ball', { typed: typed.padEnd(2, '_') });
  return (
    <Prose wrap={wraps ? 'wrap' : 'truncate'} color={COLOUR.muted}>
      <Text color={drum || running ? COLOUR.accent : undefined} bold={drum || running}>
        {view.noCaller ? t('screen.rules.no-caller') : drum ? byHand : timer}
      </Text>
      {facts.map((fact) => (fact ? ` · ${fact}` : '')).join('')}
    </Prose>
  );
}

function advise(view: NightView, link: string | undefined, seconds: number | undefined): string {
  const { status, drawSeed, host, waiting, interval, undrawn } = view;
  const won = status === 'ended' ? [] : [...new Set(winnersOfOpen(view).map(({ prize }) => prize))];
  const message = say(
    list([describeBriefly(view), ...won.map((prize) => describePay(view, prize))], ' '),
  );
  if (interval)
    return say(
      list([seconds !== undefined && describeCountdown(seconds), describeNight(view)], ' · '),
    );
  const shouts = describeShouts(view);
  if (shouts)
    return `${shouts} ${view.noCaller ? t('terminal.deck.advice.look') : t('terminal.deck.shout-waits')}`;
  if (status === 'ended' && view.noCaller) return message;
  if (undrawn) return `${message} ${t('terminal.desk.advice.lots', { draw: '*' })}`;
  if (status === 'ended') return `${message} ${t('terminal.desk.draw-seed', { seed: drawSeed! })}`;
  if (host!.beaten.length > 0) return `${message} ${say(describeBeaten(host!.beaten))}`;
  if (waiting.length > 0) return `${message} ${t('terminal.desk.advice.late', { admit: 'j' })}`;
  if (status !== 'ready') return message;
  if (hasTill(view) && view.game === 1 && !view.till!.sold?.length)
    return t('terminal.desk.advice.sell', { till: 's', print: 'p' });
  if (link) return t('terminal.desk.advice.room', { link, invite: 'i', path: '/projector' });
  if (view.noCaller) return t('terminal.deck.advice.paper', { print: 'p', claim: 'c' });
  return t('terminal.desk.advice.ready', { words: 'w', command: PROJECTOR_COMMAND });
}
