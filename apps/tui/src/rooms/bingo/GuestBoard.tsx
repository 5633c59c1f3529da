import {
  nearestPrize,
  REMOVED,
  REMOVED_ADVICE,
  type HeldCard,
} from '@parlour/client/internal/rooms';
import { ballName, formatOf, toGo } from '@parlour/engine/internal/bingo';
import {
  countBalls,
  describeCorrected,
  describeNight,
  describeWin,
  describeWinners,
  nameNight,
  winsOf,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Ball, CalledBoard } from '../../bingo/balls.tsx';
import { OpenPattern, RecentBalls } from '../../bingo/night/parts.tsx';
import { Prizes, useFeatured } from '../../bingo/night/Prizes.tsx';
import { describeBriefly } from '../../bingo/night/words.ts';
import { TicketCard, ticketSize } from '../../bingo/TicketCard.tsx';
import { Centred, useSpace } from '../../screen/space.tsx';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { windowOf } from '../../screen/window.ts';

export interface Remark {
  readonly text: string;
  readonly colour?: string | undefined;
}

export interface BoardProps {
  readonly view: NightView;
  readonly hand: readonly HeldCard[];
  /** The card that must be in sight. */
  readonly selected: number;
  /** Whether the called balls stand in the cards' place. */
  readonly showsBoard: boolean;
  readonly remark: Remark;
}

const WIDEST = 72;
/** Rows kept at the end for the message, the advice, the wins' heading and count, and gaps. */
const ENDING_ROWS = 8;
/** Rows kept for the ball, the hall's message and the remark. */
const OTHER_ROWS = 7;
/** The rows that are saved without the large ball, the pattern and the title. */
const SPARED_ROWS = 2;
/** Columns kept for the ball, the widest pattern and the word before the recent balls. */
const BESIDE_BALLS = 40;

export function GuestBoard(props: BoardProps): ReactElement {
  const { showsBoard, remark } = props;
  const view = useFeatured(props.view);
  const { called, skipped, you } = view;
  const message = say(describeCorrected(view) ?? describeBriefly(view));
  const format = formatOf(view);
  const { columns, rows } = useSpace();
  const width = Math.min(columns - 2, WIDEST);
  const isLow = rows < OTHER_ROWS + ticketSize(format, 0).rows;

  return (
    <Centred justifyContent="space-around">
      <Box width={width} flexShrink={0} alignItems="center" gap={2}>
        {!isLow && <Ball format={format} ball={called.at(-1)} />}
        <Box flexGrow={1} flexBasis={0} flexDirection="column">
          {!isLow && (
            <Text
              color={COLOUR.muted}
              wrap="truncate-middle"
            >{`${say(nameNight(view))} · ${you?.name}`}</Text>
          )}
          <Text bold>{describeCall(view, isLow)}</Text>
          <RecentBalls hall={view} most={Math.floor((width - BESIDE_BALLS) / 5)} />
          <Prizes hall={view} rows={isLow ? 1 : 2} />
        </Box>
        {!isLow && <OpenPattern hall={view} />}
      </Box>
      {showsBoard ? (
        <CalledBoard format={format} called={called} skipped={skipped} />
      ) : (
        <Cards {...props} rows={rows - OTHER_ROWS + (isLow ? SPARED_ROWS : 0)} />
      )}
      <Box width={columns - 2} height={2} flexShrink={0} flexDirection="column" alignItems="center">
        {remark.text.length <= columns - 2 && <Text wrap="truncate">{message}</Text>}
        <Prose color={remark.colour ?? COLOUR.muted} bold={remark.colour !== undefined}>
          {remark.text}
        </Prose>
      </Box>
    </Centred>
  );
}

/** How far the draw has come. It names the latest ball where there is no room to draw it. */
function describeCall(view: NightView, namesBall: boolean): string {
  const { format: id, called } = view;
  if (called.length === 0) return t('terminal.guest.before-first-ball');
  const format = formatOf(id);
  const count = t('terminal.desk.call-of', { call: called.length, balls: countBalls(view) });
  return namesBall ? `${count}: ${ballName(format, called.at(-1)!)}` : count;
}

/** As many cards as fit, above a line that tells how near each one is if some do not. */
function Cards({ view, hand, selected, rows }: BoardProps & { rows: number }): ReactElement {
  const format = formatOf(view);
  const size = ticketSize(format, 0);
  const across = Math.floor(useSpace().columns / size.columns);
  const fit = (height: number): number => across * Math.max(1, Math.floor(height / size.rows));
  const isPaged = hand.length > fit(rows);
  const perPage = isPaged ? fit(rows - 1) : hand.length;
  const first = selected - (selected % perPage);
  return (
    <Box flexShrink={0} flexDirection="column" alignItems="center">
      <Box width={across * size.columns} flexWrap="wrap" justifyContent="center">
        {hand.slice(first, first + perPage).map(({ serial, card, guesses }) => (
          <Box key={serial}>
            <TicketCard
              format={format}
              card={card}
              target={view.called.length > 0 ? nearestPrize(view, card).standing.mask : 0}
              rows={perPage <= across && !isPaged ? rows : 0}
            />
            <Box position="absolute" marginLeft={1}>
              <Text>{` ${serial} · ${describeNeeds(view, { serial, card, guesses })} `}</Text>
            </Box>
          </Box>
        ))}
      </Box>
      {isPaged && rows > size.rows && <Overview view={view} hand={hand} selected={selected} />}
    </Box>
  );
}

/** How near every card is, on one line. It does without words if they would push a card off it. */
function Overview({
  view,
  hand,
  selected,
}: Pick<BoardProps, 'view' | 'hand' | 'selected'>): ReactElement {
  const entries = (isBare: boolean): string[] =>
    hand.map(
      (held, index) =>
        `${index === selected ? '▸' : ' '}${held.serial} ${describeNeeds(view, held, isBare)} `,
    );
  const isBare = entries(false).join('').length > useSpace().columns;
  return (
    <Text wrap="truncate">
      {entries(isBare).map((entry, index) => (
        <Text key={index} color={index === selected ? COLOUR.accent : COLOUR.muted}>
          {entry}
        </Text>
      ))}
    </Text>
  );
}

/** Short enough for the edge of the smallest card. */
function describeNeeds(view: NightView, held: HeldCard, isBare = false): string {
  const { standing } = nearestPrize(view, held.card);
  const count = toGo(standing);
  if (standing.won) return '★';
  return isBare ? `−${count}` : t('terminal.guest.numbers-off', { count });
}

/** What is left once the night has closed, or the guest has been removed: above all, their wins. */
export function Ending({ view, selected }: { view: NightView; selected: number }): ReactElement {
  const winners = view.prizes.flatMap((_, prize) => describeWinners(view, prize) ?? []);
  const wins = winsOf(view).map((win) => say(describeWin(win)));
  const { columns, rows } = useSpace();
  const rowsEach = wins.some((win) => win.length + 2 > columns) ? 2 : 1;
  const shown = windowOf(wins, selected, Math.floor((rows - ENDING_ROWS) / rowsEach));
  return (
    <Centred gap={1}>
      <Text bold>{say(view.you?.removed ? REMOVED : describeNight(view))}</Text>
      {view.you?.removed && <Prose color={COLOUR.muted}>{say(REMOVED_ADVICE)}</Prose>}
      {wins.length > 0 && (
        <Box flexDirection="column">
          <Prose bold>{t('terminal.guest.collect', { name: view.you!.name })}</Prose>
          {shown.map(([win, index]) => (
            <Prose key={index} color={COLOUR.good} bold={index === selected}>{`★ ${win}`}</Prose>
          ))}
          {shown.length < wins.length && (
            <Text color={COLOUR.muted}>
              {t('terminal.guest.win-of', { win: selected + 1, wins: wins.length })}
            </Text>
          )}
        </Box>
      )}
      {view.closed && wins.length === 0 && <Prose>{say(list(winners, '\n'))}</Prose>}
    </Centred>
  );
}
