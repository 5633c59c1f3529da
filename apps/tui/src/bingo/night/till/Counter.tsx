import { joinLines, linesOf, type Line, type Selling } from '@parlour/client/internal/night';
import { amountOf, money, nameEntry, type NightView } from '@parlour/engine/internal/night';
import { printable } from '@parlour/engine/internal/shared';
import { list, say, t, type Words } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useHeight, useSpace } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Accent, Caption, Chip, Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { describeTakings } from '../till-words.ts';
import type { Offer } from './orders.ts';

interface Props {
  readonly view: NightView;
  readonly offers: readonly Offer[];
  readonly selling: Selling;
  /** The sale that is being typed, if one is. */
  readonly typed: string | undefined;
  readonly remark: { readonly words: Words; readonly colour?: string | undefined };
}

const WIDEST = 74;
/** Rows kept in a panel for its border and its heading. */
const PANEL_EDGES = 3;
const TALLEST = 16;
const PANEL = {
  flexDirection: 'column',
  paddingX: 1,
  borderStyle: 'round',
} as const;

/** What is on sale beside the present customer's bill, above the night's totals. */
export function Counter({ view, offers, selling, typed, remark }: Props): ReactElement {
  const { columns, rows } = useSpace();
  const [foot, footRows] = useHeight(5);
  const height = Math.min(TALLEST, rows - footRows);
  const width = Math.floor((Math.min(columns - 2, WIDEST) - 1) / 2);
  const room = height - PANEL_EDGES;
  const shown = offers.length > room ? offers.slice(0, room - 1) : offers;
  const [sold, sums] = describeTakings(view);
  return (
    <Box width={2 * width + 1} flexGrow={1} flexDirection="column" justifyContent="center">
      <Box height={height} gap={1}>
        <Box {...PANEL} width={width} borderColor={COLOUR.muted}>
          <Caption>{t('terminal.till.on-sale')}</Caption>
          {shown.map((offer) => (
            <OnSale key={offer.key} view={view} offer={offer} />
          ))}
          {shown.length < offers.length && (
            <Caption>{t('terminal.till.more-on-sale', { help: '?' })}</Caption>
          )}
        </Box>
        <Bill view={view} selling={selling} columns={width} rows={room - 1} />
      </Box>
      <Box ref={foot} flexShrink={0} flexDirection="column" paddingX={1}>
        <Box minHeight={3} flexDirection="column">
          {typed !== undefined && (
            <Text wrap="truncate-start" bold>
              <Accent>▸</Accent> {printable(typed)}
              <Accent>▏</Accent>
            </Text>
          )}
          <Prose color={remark.colour}>{say(remark.words)}</Prose>
        </Box>
        <Prose color={COLOUR.muted}>{say(list([sold, sums], '\n'))}</Prose>
      </Box>
    </Box>
  );
}

function OnSale({ view, offer }: { view: NightView; offer: Offer }): ReactElement {
  const { key, paper, order } = offer;
  if (!order) return <Caption>{`  ${t('terminal.till.sold-out', { kind: paper! })}`}</Caption>;
  const [line] = linesOf(view.till!, order);
  return <Item view={view} line={line!} name={line!.item} pressed={key} />;
}

function Bill(props: Pick<Props, 'view' | 'selling'> & Size): ReactElement {
  const { view, selling, columns, rows } = props;
  const { buyer, bought, charge } = selling;
  const isServing = bought.length > 0;
  return (
    <Box {...PANEL} width={columns} borderColor={isServing ? COLOUR.accent : COLOUR.muted}>
      <Caption>{printable(buyer) || t('terminal.till.customer')}</Caption>
      <Box flexGrow={1} flexDirection="column">
        {joinLines(bought)
          .slice(-rows)
          .map((line) => (
            <Item key={`${line.kind} ${line.item}`} view={view} line={line} />
          ))}
      </Box>
      {isServing && view.currency && (
        <Box justifyContent="flex-end">
          <Chip colour={COLOUR.accent}>
            {t('terminal.till.to-pay', { sum: money(charge, view.currency) })}
          </Chip>
        </Box>
      )}
    </Box>
  );
}

function Item(props: {
  view: NightView;
  line: Line;
  name?: string | undefined;
  pressed?: string;
}): ReactElement {
  const { view, line, name = say(nameEntry(line)), pressed } = props;
  return (
    <Box justifyContent="space-between" gap={1}>
      <Text wrap="truncate">
        {pressed && <Accent>{`${pressed} `}</Accent>}
        {name}
      </Text>
      <Box flexShrink={0}>
        <Text>{view.currency && say(money(amountOf(line), view.currency))}</Text>
      </Box>
    </Box>
  );
}
