import { ballName, FORMATS, type Format } from '@parlour/engine/internal/bingo';
import {
  colourOfPage,
  describeCorrected,
  describeHouseRules,
  describeRule,
  nameGame,
  nameNight,
  namePage,
  namePrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useBindings } from '../../../screen/keys.tsx';
import { largeWords } from '../../../screen/large-type.ts';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred, useSpace } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { boardSize, CalledBoard, columnColour, recentBalls } from '../../balls.tsx';
import { partnerOf } from '../JudgedCard.tsx';
import { Commitment, Digest, OpenPattern, PageChip } from '../parts.tsx';
import { Prizes, useFeatured } from '../Prizes.tsx';
import { describeBriefly } from '../words.ts';
import { CardOnShow } from './CardOnShow.tsx';
import { audienceViews, WAITING } from './follow.ts';
import { Interval } from './Interval.tsx';
import {
  blockType,
  HugeBall,
  LARGE_BALL,
  LargeBalls,
  LargeBoard,
  largeBoardSize,
  RECENT_BALL_COLUMNS,
  TWO_DIGITS,
} from './large.tsx';

type Props = { readonly view: NightView } & Size;

/** Rows kept for the heading, the recent balls and the message. */
const EDGE_ROWS = 2 + LARGE_BALL.rows;
const PATTERN_ROWS = 6;
const NARROWEST_SIDE = 40;
/** Rows kept between games for the heading, the rule, the small print, the message and gaps. */
const PRINT_ROWS = 7;
const PRIZE_COLUMNS = 40;
const BANNER_COLUMNS = 50;
/** Columns kept in the heading for the start of the title, and the gaps. */
const TITLE_COLUMNS = 14;

/** The hall's screen, for one night or else for whichever is being hosted. */
export function openProjector(id: string | undefined): ReactElement {
  return <ProjectorScreen id={id} />;
}

function ProjectorScreen({ id }: { id: string | undefined }): ReactElement {
  const space = useSpace();
  const [view, setView] = useState<NightView>();
  // A clicker may send Escape, so only q leaves.
  useBindings([{ keys: ['q'], does: t('terminal.key.quit'), run: useNavigation().quit }]);
  useEffect(() => {
    const views = audienceViews(id);
    void (async () => {
      for await (const changed of views) if (changed) setView(changed);
    })();
    return () => void views.return(undefined);
  }, [id]);

  if (view) return <Stage view={view} {...space} />;
  return (
    <Box height={space.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Prose>{say(WAITING)}</Prose>
      <Text color={COLOUR.muted}>{t('terminal.desk.projector.how-to-close', { quit: 'q' })}</Text>
    </Box>
  );
}

function Stage({ view: latest, columns, rows }: Props): ReactElement {
  const view = useFeatured(latest);
  const { status, called, shown, interval } = view;
  const page = status === 'ended' ? undefined : view.page;
  const pageColumns = page ? say(namePage(page)).length + 3 : 0;
  const isCalling = called.length > 0 && status !== 'ended';
  return (
    <Box width={columns} height={rows} flexDirection="column" overflow="hidden">
      <Box flexShrink={0} justifyContent="space-between" gap={2} paddingX={1}>
        <Text bold wrap="truncate">
          {say(nameNight(view))}
        </Text>
        <Box flexShrink={0} gap={1}>
          <Text>{placeOf(view, isCalling, columns - TITLE_COLUMNS - pageColumns)}</Text>
          {page && <PageChip page={page} />}
        </Box>
      </Box>
      {shown && !view.closed ? (
        <CardOnShow
          verdict={shown}
          partner={partnerOf(view, shown)}
          columns={columns}
          rows={rows - 2}
        />
      ) : interval ? (
        <Interval interval={interval} columns={columns} rows={rows - 2} />
      ) : isCalling ? (
        <Calling view={view} columns={columns} rows={rows - EDGE_ROWS} />
      ) : (
        <BetweenGames view={view} columns={columns} rows={rows} />
      )}
      <Box flexShrink={0} justifyContent="center">
        <Text color={COLOUR.accent} bold wrap="truncate">
          {say(describeCorrected(view) ?? describeBriefly(view))}
        </Text>
      </Box>
    </Box>
  );
}

/** The game and its latest call, or only the call if both would crowd out the title. */
function placeOf(view: NightView, isCalling: boolean, columns: number): string {
  const { format, called } = view;
  const game = say(nameGame(view));
  if (!isCalling) return game.length > columns ? t('night.game', { game: view.game }) : game;
  const call = t('terminal.desk.call', {
    call: called.length,
    ball: ballName(FORMATS[format], called.at(-1)!),
  });
  const both = `${game} · ${call}`;
  return both.length > columns ? call : both;
}

/** Before and after a game. The pattern and the prizes get the room first, and the banner the rest. */
function BetweenGames({ view, columns, rows }: Props): ReactElement {
  const { status, prizes, closed, lastBall } = view;
  const format = FORMATS[view.format];
  const isReady = status !== 'ended';
  const rules = isReady
    ? [...(lastBall ? [describeRule(lastBall)] : []), ...describeHouseRules(view)]
    : [];
  const rulesText = say(list(rules, ' '));
  const page =
    isReady && view.page ? largeWords(say(namePage(view.page)).replace(',', ''), columns - 6) : [];
  const spare = rows - PRINT_ROWS - Math.floor(rulesText.length / (columns - 2));
  // The page is what everyone must find before the first ball, so it takes the banner's place.
  const hasPage = page.length > 0 && spare - page.length >= Math.max(prizes.length, format.rows);
  const free = spare - (hasPage ? page.length : 0);
  const scale = patternScale(format, { columns, rows: free });
  const taken = Math.max(prizes.length, isReady ? format.rows * (scale + 1) : 0);
  const banner = Math.floor(Math.min(columns / BANNER_COLUMNS, (free - taken) / TWO_DIGITS.rows));
  return (
    <>
      <Centred justifyContent="space-evenly">
        {hasPage ? (
          <LargePage page={view.page!} lines={page} />
        ) : (
          banner > 0 && !closed && <Banner scale={banner} />
        )}
        <Box width={columns - 2} gap={3} alignItems="center" justifyContent="center">
          {isReady && <OpenPattern hall={view} scale={scale} />}
          <LargePrizes
            view={view}
            listed={prizes.length}
            columns={columns - 5 - patternColumns(format, scale)}
            rows={taken}
          />
        </Box>
        {rules.length > 0 && (
          <Box paddingX={1}>
            <Prose>{rulesText}</Prose>
          </Box>
        )}
        <Digest view={view} />
      </Centred>
      <Commitment hall={view} />
    </>
  );
}

/** The largest pattern that leaves room for the prizes beside it. */
function patternScale(format: Format, { columns, rows }: Size): number {
  const across = (columns - PRIZE_COLUMNS) / format.columns.length / 2;
  return Math.max(0, Math.floor(Math.min(rows / format.rows, across, 4)) - 1);
}

function patternColumns(format: Format, scale: number): number {
  return format.columns.length * 2 * (scale + 1);
}

/** The list of prizes, under the open one's name in large type if there is room for it. */
function LargePrizes({ view, listed, columns, rows }: Props & { listed: number }): ReactElement {
  const { prizes, status } = view;
  const name =
    status === 'ended' ? [] : largeWords(say(namePrize(view.format, prizes[view.prize]!)), columns);
  const fits = name.length > 0 && name.length + Math.min(listed, prizes.length) < rows;
  return (
    <Box flexDirection="column" gap={1}>
      {fits && (
        <Box flexShrink={0} width={Math.max(...name.map((line) => line.length))}>
          <Text color={COLOUR.accent}>{name.join('\n')}</Text>
        </Box>
      )}
      <Prizes hall={view} rows={listed} />
    </Box>
  );
}

function LargePage({ page, lines }: { page: number; lines: readonly string[] }): ReactElement {
  const width = Math.max(...lines.map(({ length }) => length));
  return (
    <Box flexShrink={0}>
      <Text backgroundColor={colourOfPage(page).ink} color={COLOUR.onColour}>
        {lines.map((line) => `  ${line.padEnd(width)}  `).join('\n')}
      </Text>
    </Box>
  );
}

function Banner({ scale }: { scale: number }): ReactElement {
  return (
    <Box flexShrink={0} gap={2 * scale}>
      {[...'BINGO'].map((letter, column) => (
        <Text key={letter} color={columnColour(column)}>
          {blockType(letter, scale).join('\n')}
        </Text>
      ))}
    </Box>
  );
}

function Calling({ view, columns, rows }: Props): ReactElement {
  const { called, skipped, open = [] } = view;
  const format = FORMATS[view.format];
  const large = largeBoardSize(format);
  const isLarge =
    columns - large.columns > 3 * TWO_DIGITS.columns && rows >= large.rows + PATTERN_ROWS;
  // A large board that is too wide to stand beside the ball goes under it.
  const isUnder = !isLarge && columns >= large.columns && rows - large.rows > 3 * TWO_DIGITS.rows;
  const board = isUnder ? { columns: columns >> 1, rows: 0 } : isLarge ? large : boardSize(format);
  const inside = Math.max(board.columns, NARROWEST_SIDE);
  // The narrowest screen has no room for a margin round the board.
  const margin = columns - inside - 2 < TWO_DIGITS.columns ? 0 : 1;
  const side = inside + 2 * margin;
  const top = isUnder ? rows - large.rows - 2 : rows;
  const scale = patternScale(format, { columns: side, rows: top - board.rows - 2 });
  const Board = isLarge ? LargeBoard : CalledBoard;
  const label = t('terminal.desk.before');
  const fitting = Math.floor((columns - 1 - label.length) / RECENT_BALL_COLUMNS);
  const recent = recentBalls(called, Math.min(8, fitting));
  return (
    <>
      <Box height={top} flexShrink={0}>
        <HugeBall
          format={format}
          rows={top}
          ball={called.at(-1)!}
          columns={Math.max(columns - side, TWO_DIGITS.columns)}
        />
        <Centred flexGrow={0} width={side} paddingX={margin} justifyContent="space-evenly">
          {!isUnder && <Board format={format} called={called} skipped={skipped} />}
          <Box width={inside} gap={2} alignItems="center" justifyContent="center">
            <OpenPattern hall={view} scale={scale} />
            <LargePrizes
              view={view}
              listed={open.length > 1 ? Math.max(format.rows, top - board.rows - 1) : format.rows}
              columns={inside - 2 - patternColumns(format, scale)}
              rows={top - board.rows - 2}
            />
          </Box>
        </Centred>
      </Box>
      {isUnder && (
        <Box flexShrink={0} justifyContent="center" marginY={1}>
          <LargeBoard format={format} called={called} skipped={skipped} />
        </Box>
      )}
      <Box height={LARGE_BALL.rows} flexShrink={0} alignItems="center" paddingLeft={1}>
        {recent.length > 0 && <Text color={COLOUR.muted}>{label}</Text>}
        <LargeBalls format={format} balls={recent} columnsEach={RECENT_BALL_COLUMNS} />
      </Box>
    </>
  );
}
