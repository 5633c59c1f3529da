import { summariseStanding, type Card, type Format } from '@parlour/engine/internal/bingo';
import {
  describeStanding,
  describeVerdict,
  judgeClaim,
  namePrize,
  type Hall,
  type Shown,
  type PrizeVerdict,
  type Verdict,
} from '@parlour/engine/internal/night';
import { wrapText } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { TicketCard, ticketSize } from '../TicketCard.tsx';
import { prizesToTell } from './words.ts';

interface Props {
  readonly format: Format;
  readonly verdict: Verdict;
  /** The holder's other card, for a prize that needs two. */
  readonly partner?: Card | undefined;
  readonly cursor?: number | undefined;
  readonly rows: number;
}

/** Rows kept for what was found. */
const VERDICT_ROWS = 3;

/** A claimed card, marked, above what was found. It fills up to `rows`. */
export function JudgedCard({ format, verdict, partner, cursor, rows }: Props): ReactElement {
  const { columns } = useSpace();
  const [headline, headlineRows] = useHeight(1);
  const each = partner ? columns >> 1 : columns;
  const size = ticketSize(format, 0, each);
  const isBeside = 2 * size.columns <= columns;
  const isStacked = partner !== undefined && !isBeside && 2 * size.rows + VERDICT_ROWS <= rows;
  const cards = [verdict.card, ...(partner && (isBeside || isStacked) ? [partner] : [])];
  const others = prizesToTell(verdict).filter(({ won, prize }) => !won && prize !== verdict.prize);
  const cardRows = Math.floor(
    (rows - (format.deck ? headlineRows : VERDICT_ROWS) - others.length) / (isStacked ? 2 : 1),
  );
  const taken = ticketSize(format, cardRows, each).rows * (isStacked ? 2 : 1) + headlineRows;
  return (
    <Box flexDirection="column" alignItems="center">
      <Box flexDirection={isStacked ? 'column' : 'row'}>
        {cards.map((card, index) => (
          <TicketCard
            key={index}
            format={format}
            card={card}
            rows={cardRows}
            columns={each}
            cursor={index === 0 ? cursor : undefined}
          />
        ))}
      </Box>
      <Box ref={headline} flexShrink={0}>
        <VerdictLine verdict={verdict} />
      </Box>
      <Standings prizes={others.slice(0, Math.max(0, rows - taken))} />
    </Box>
  );
}

/** The other card of a pair, marked. */
export function partnerOf(hall: Hall, { serial, partner }: Shown): Card | undefined {
  return partner ? judgeClaim(hall, partner, serial).card : undefined;
}

export function VerdictLine({ verdict }: { verdict: Verdict }): ReactElement {
  const { won, faces, isUncalled, objection } = verdict;
  const { columns } = useSpace();
  const found = say(describeVerdict(verdict));
  const isUndecided = objection?.why === 'unanswered' || (won && isUncalled);
  if (isUndecided)
    return (
      <Prose color={COLOUR.accent} bold>
        {found}
      </Prose>
    );
  // What a deck's card lacks could fill the screen, and the card itself shows it.
  if (faces && !won)
    return (
      <Text color={COLOUR.bad} bold>
        {wrapText(`✗ ${found}`, columns - 2, 2).join('\n')}
      </Text>
    );
  return (
    <Prose color={won ? COLOUR.good : COLOUR.bad} bold>
      {won ? t('terminal.desk.verdict-won', { verdict: found }) : `✗ ${found}`}
    </Prose>
  );
}

/** How the card stands on the open prizes that the verdict's own sentence leaves out. */
function Standings({ prizes }: { prizes: readonly PrizeVerdict[] }): ReactElement {
  const names = prizes.map((each) => say(namePrize(each.format, each)));
  const width = Math.max(0, ...names.map(({ length }) => length));
  return (
    <Box flexDirection="column">
      {prizes.map((each, index) => (
        <Text key={each.prize} wrap="truncate">
          {`${names[index]!.padEnd(width)}  `}
          <Text color={COLOUR.muted}>
            {say(
              each.objection || each.wonAt !== null
                ? describeStanding(each)
                : summariseStanding(each),
            )}
          </Text>
        </Text>
      ))}
    </Box>
  );
}
