import type { DeskState } from '@parlour/client/internal/night';
import { FORMATS, topRowOf } from '@parlour/engine/internal/bingo';
import {
  countInPlay,
  describeBeaten,
  describeCards,
  type NightView,
} from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { useSpace } from '../../../screen/space.tsx';
import { Accent, Prose } from '../../../screen/text.tsx';
import { ASIDE, COLOUR } from '../../../screen/theme.ts';
import { Ball, boardSize, CalledBoard } from '../../balls.tsx';
import { voiceOf } from '../desk.ts';
import { Commitment, Digest, OpenPattern, Prizes, RecentBalls } from '../parts.tsx';
import { useLengths } from '../plan/use-lengths.ts';
import { describeAllWinners, describeCloseness, describeGuests } from '../words.ts';

interface Props {
  readonly desk: DeskState;
  readonly link: string | undefined;
  /** The digits of a ball from the drum, so far. */
  readonly typed: string;
  /** The rows that something above it takes. */
  readonly taken: number;
}

/** The narrowest terminal that holds the ball, the widest board and the pattern. */
export const TABLE_COLUMNS = 74;

const BALL_ROWS = 6;
/** Rows kept for the recent balls, the status line and two lines of message. */
const OTHER_ROWS = 4;

/** Rows kept for the message, the digest, the note, their gaps, and a warning above. */
const CLOSING_ROWS = 13;

const OFFER =
  "l saves the winners' list for a spreadsheet. f saves the night's file, which anyone can check with parlour bingo audit.";

export function Table({ desk, link, typed, taken }: Props): ReactElement {
  const { view, problem, note } = desk;
  const { called, status } = view;
  const format = FORMATS[view.format];
  const topRows = Math.max(BALL_ROWS, boardSize(format).rows);
  const prizeRows = useSpace().rows - taken - topRows - OTHER_ROWS;
  return (
    <Box width={TABLE_COLUMNS} flexGrow={1} flexDirection="column" justifyContent="space-around">
      <Box justifyContent="space-between" alignItems="center" gap={1}>
        <Box flexShrink={0} flexDirection="column" alignItems="center">
          <Ball format={format} ball={called.at(-1)} />
          <Text bold>
            {called.length > 0 ? `Call ${called.length} of ${format.balls}` : 'Ready'}
          </Text>
        </Box>
        {status === 'ready' ? (
          <Opening view={view} />
        ) : (
          <CalledBoard format={format} called={called} />
        )}
        {/* Ruled off, so that the pattern does not read as more of the board. */}
        <Box {...ASIDE} flexShrink={0}>
          <Text color={COLOUR.muted}>To win</Text>
          <OpenPattern hall={view} />
        </Box>
      </Box>
      {status !== 'ready' && <RecentBalls hall={view} most={12} />}
      <Prizes hall={view} rows={prizeRows} />
      <Box flexDirection="column">
        {status !== 'ended' && <Status desk={desk} link={link} typed={typed} />}
        <Box minHeight={2}>
          <Prose color={problem ? COLOUR.bad : undefined}>
            {problem ?? note ?? view.corrected ?? advise(view, link)}
          </Prose>
        </Box>
      </Box>
    </Box>
  );
}

function Opening({ view }: { view: NightView }): ReactElement {
  const cards = countInPlay(view);
  const [length] = useLengths(view.host!.unplayed.slice(0, 1), cards);
  return (
    <Box flexDirection="column" gap={1}>
      <Commitment hall={view} />
      <Prose color={COLOUR.muted}>
        {describeCards(view)}
        {view.host!.hasGivenSeries &&
          `\nCard 1 should begin ${topRowOf(view.format, view.series, 1).join(' ')}.`}
        {cards > 0 && `\nExpect ${length ?? '…'}.`}
      </Prose>
    </Box>
  );
}

function Status({ desk, link, typed }: Omit<Props, 'taken'>): ReactElement {
  const { view, isMute, running, seconds } = desk;
  const voice = voiceOf(desk);
  const drum = desk.mode === 'drum';
  const isCalling = view.status === 'calling' || view.status === 'all-called';
  const closeness = useMemo(() => isCalling && describeCloseness(view), [isCalling, view]);
  const timer = `${running ? '▸ Timer running' : 'Timer off'}, ${seconds} s`;
  const facts = [
    isMute && voice !== 'off' ? 'no voice found' : `voice: ${voice}`,
    link !== undefined && describeGuests(view),
    view.shown ? `showing card ${view.shown.serial}` : closeness,
  ];
  return (
    <Text wrap="truncate" color={COLOUR.muted}>
      <Text color={drum || running ? COLOUR.accent : undefined} bold={drum || running}>
        {drum ? `Ball from the drum: ${typed.padEnd(2, '_')}` : timer}
      </Text>
      {facts.map((fact) => (fact ? ` · ${fact}` : '')).join('')}
    </Text>
  );
}

function advise({ status, message, drawSeed, host, waiting }: NightView, link?: string): string {
  if (status === 'ended') return `${message} The draw's seed was ${drawSeed}.`;
  if (host!.beaten.length > 0) return `${message} ${describeBeaten(host!.beaten)}`;
  if (waiting.length > 0) return `${message} Someone joined late; j lets them into this game.`;
  if (status !== 'ready') return message;
  if (link)
    return `Guests join at ${link}, and i shows its QR code. Any browser is the projector, at that address with /projector.`;
  return 'Let the hall photograph the commitment; w then mixes in their words. For the projector, run in a second terminal: parlour bingo night --projector';
}

export function Closing({ view, note }: { view: NightView; note?: string }): ReactElement {
  const winners = describeAllWinners(view);
  const shown = winners.slice(0, useSpace().rows - CLOSING_ROWS);
  const more = winners.length - shown.length;
  return (
    <Box width={TABLE_COLUMNS} flexGrow={1} flexDirection="column" justifyContent="center" gap={1}>
      <Accent>{view.message}</Accent>
      <Box flexDirection="column">
        {shown.map((line, index) => (
          <Text key={index} wrap="truncate">
            {line}
          </Text>
        ))}
        {winners.length === 0 && <Text>No prize was won.</Text>}
        {more > 0 && <Text color={COLOUR.muted}>and {counted(more, 'more prize')}</Text>}
      </Box>
      <Digest view={view} />
      <Prose color={note ? COLOUR.good : COLOUR.muted}>{note ?? OFFER}</Prose>
    </Box>
  );
}
