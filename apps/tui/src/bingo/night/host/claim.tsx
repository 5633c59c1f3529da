import type { Desk } from '@parlour/client/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  formatClaimed,
  nameOpenPrize,
  namePrize,
  namePrizeNow,
  nameSeries,
  needsPair,
  openPrizes,
  parseClaimed,
  unawardedOf,
  winOf,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { ConnectionBar } from '../../../rooms/ConnectionBar.tsx';
import { Ask } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred, useSpace } from '../../../screen/space.tsx';
import { Caption } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { drafts } from '../../../storage/drafts.ts';
import { CalledBoard } from '../../balls.tsx';
import { cellAt, FIRST_CELL, indexOfCell, moved, type Cursor } from '../../cursor.ts';
import { Choices } from '../Choices.tsx';
import { draftOf } from '../desk.ts';
import { JudgedCard, partnerOf } from '../JudgedCard.tsx';
import { roomOf } from '../screen-desk.ts';
import { nameFormat } from '../words.ts';
import { askSeries } from './ask-move.tsx';

export const DIGITS = [...'0123456789'];

/** `digit` is what has been typed, if that began the claim. */
export function askSerial(desk: Desk, digit?: string): ReactElement {
  const { view } = desk.snapshot();
  const draft = draftOf(view, `serial ${view.called.length}`);
  if (digit !== undefined) drafts.set(draft, digit);
  return <AskSerial desk={desk} draft={draft} />;
}

function AskSerial({ desk, draft }: { desk: Desk; draft: string }): ReactElement {
  const { open, replace } = useNavigation();
  const { view } = desk.snapshot();
  const prizes = openPrizes(view);
  const elsewhere = (): void => {
    drafts.set(draft, undefined);
    desk.claims.open();
    if (prizes.length < 2) return replace(<AskWinner desk={desk} />);
    const choices = prizes.map((prize) => ({
      label: say(namePrizeNow(view, prize)),
      run: () => open(<AskWinner desk={desk} prize={prize} />),
    }));
    replace(<Choices title={t('terminal.desk.claim.which-prize')} choices={choices} />);
  };
  return (
    <Ask
      title={t('terminal.desk.claim.title')}
      question={t('terminal.desk.claim.question')}
      hint={say(
        list(
          [
            view.noCaller ? t('terminal.deck.claim.paper-hint') : t('terminal.desk.timer-paused'),
            needsPair(view) && t('terminal.desk.claim.pair-hint', { pair: '17+18' }),
          ],
          ' ',
        ),
      )}
      draft={draft}
      bindings={
        desk.may('award')
          ? [
              {
                keys: ['tab'],
                does: t('terminal.desk.key.elsewhere'),
                run: elsewhere,
              },
            ]
          : []
      }
      submit={async (text) => {
        const { serial, partner } = unwrap(parseClaimed(text));
        await desk.claims.check(serial, partner);
        replace(<Claim desk={desk} />);
      }}
    />
  );
}

/** With no caller: a card as its player has marked it, to accept or decline. */
export async function claimOfShout(desk: Desk, serial: number): Promise<ReactElement> {
  await desk.claims.check(serial);
  return <Claim key={serial} desk={desk} />;
}

function Claim({ desk }: { desk: Desk }): ReactElement {
  const { back, replace } = useNavigation();
  const { view, claim } = useSnapshot(desk);
  const verdict = claim!.verdict!;
  const { serial } = verdict;
  const isShown = view.shown?.serial === serial;
  const awarding =
    unawardedOf(view, verdict).length > 0
      ? t('terminal.desk.key.award')
      : t('terminal.desk.key.name-winner');
  const award = (): void => replace(<AskWinner desk={desk} serial={serial} />);
  const [pointed, setPointed] = useState<Cursor>();
  const shout = view.noCaller && view.shouts?.find((one) => one.serial === serial);
  // A paper card's marks are the host's to make.
  const cursor = pointed ?? (view.noCaller && !shout ? FIRST_CELL : undefined);
  const ball = cursor && cellAt(verdict.card, cursor).number;
  const settle = async (how: 'accept' | 'decline'): Promise<void> => {
    await desk.claims[how]({ serial, marks: claim!.marks });
    const { view: after, problem } = desk.snapshot();
    const next = problem ? undefined : after.shouts?.find((one) => one.serial !== serial);
    if (next) replace(await claimOfShout(desk, next.serial));
    else back();
  };
  const bindings = [
    verdict.objection?.why === 'unanswered' &&
      desk.may('reveal') && {
        keys: ['enter'],
        does: t('terminal.deck.key.reveal-all'),
        run: () => desk.play('reveal'),
      },
    shout !== undefined &&
      verdict.won && {
        keys: ['enter'],
        does: t('terminal.deck.key.accept'),
        run: () => settle('accept'),
      },
    verdict.won
      ? {
          keys: ['enter'],
          does: verdict.displaces ? t('terminal.desk.key.award-instead') : awarding,
          run: award,
        }
      : { keys: ['enter'], does: t('terminal.key.done'), run: back },
    shout !== undefined && {
      keys: ['d'],
      does: t('terminal.deck.key.decline'),
      run: () => settle('decline'),
    },
    view.noCaller === true &&
      cursor !== undefined && {
        keys: ['space'],
        does: t('terminal.guest.key.mark'),
        run: () => ball && desk.claims.toggleMark(ball),
      },
    view.deck !== undefined && {
      keys: ['left', 'right', 'up', 'down'],
      does: view.noCaller ? t('terminal.race.key.point') : t('terminal.deck.key.read'),
      run: (key: string) => setPointed(cursor ? moved(cursor, key, [verdict.card], 1) : FIRST_CELL),
    },
    needsPair(view) && {
      keys: ['+'],
      does: t('terminal.desk.key.second-card'),
      run: () => replace(askSerial(desk, `${serial}+`)),
    },
    !view.noCaller && {
      keys: ['p'],
      does: isShown ? t('terminal.desk.key.unshow') : t('terminal.desk.key.show'),
      run: () => desk.claims.toggleShown(),
    },
    { keys: ['c'], does: t('terminal.desk.key.another-card'), run: () => replace(askSerial(desk)) },
    {
      keys: DIGITS,
      label: '0-9',
      does: t('terminal.desk.key.its-serial'),
      isTyping: true,
      run: (digit: string) => replace(askSerial(desk, digit)),
    },
    !verdict.won &&
      !view.helper &&
      view.host!.hasGivenSeries && {
        keys: ['o'],
        does: t('terminal.desk.key.other-code'),
        run: () => replace(askSeries(desk, serial)),
      },
    { keys: ['escape'], does: t('terminal.key.back'), run: back },
  ];
  return (
    <Frame
      title={t('terminal.desk.claim.title')}
      status={say(
        openPrizes(view).length > 1 ? nameOpenPrize(view) : namePrizeNow(view, view.prize),
      )}
      bindings={bindings}
    >
      <ConnectionBar room={roomOf(desk)}>
        <Judgement desk={desk} cursor={cursor} />
      </ConnectionBar>
    </Frame>
  );
}

function Judgement({ desk, cursor }: { desk: Desk; cursor: Cursor | undefined }): ReactElement {
  const { view, claim, notices } = useSnapshot(desk);
  const verdict = claim!.verdict!;
  const cards = { serial: verdict.serial, partner: verdict.partner ?? claim!.card!.partner };
  const name = t('terminal.desk.claim.card', {
    serial: formatClaimed(cards),
    series: nameSeries(view, verdict.serial),
    format: nameFormat(view),
  });
  // The ball that the hall shouted at may be among those waiting.
  const warning = notices.some(({ code }) => code === 'waiting')
    ? t('terminal.desk.claim.not-counted')
    : claim!.reminder;
  const rows = useSpace().rows - (warning ? 2 : 1);
  const face = cursor && cellAt(verdict.card, cursor).face;
  const holder = view.shouts?.find(({ serial }) => serial === verdict.serial)?.name;
  return (
    <Centred>
      {/* Centred one by one, two of these could round onto the same row. */}
      <Box flexDirection="column" alignItems="center">
        {face ? (
          <Text wrap="truncate">{`▸ ${face}`}</Text>
        ) : (
          <Caption>{say(list([holder, name], ' · '))}</Caption>
        )}
        <JudgedCard
          format={formatOf(view)}
          verdict={verdict}
          partner={partnerOf(view, cards)}
          cursor={cursor && indexOfCell(verdict.card, cursor)}
          rows={rows}
        />
        {warning && <Text color={COLOUR.accent}>{say(warning)}</Text>}
      </Box>
    </Centred>
  );
}

/** Without a serial, the win is on a card that the host has checked by eye. */
function AskWinner(props: { desk: Desk; serial?: number; prize?: number }): ReactElement {
  const { desk, serial, prize } = props;
  const { view } = desk.snapshot();
  const hint = t('terminal.desk.claim.name-hint');
  const earlier = serial === undefined ? undefined : winOf(view, serial);
  return (
    <Ask
      title={
        prize === undefined
          ? t('terminal.desk.claim.title')
          : say(namePrize(view.format, view.prizes[prize]!))
      }
      above={
        !serial &&
        !view.noCaller && (
          <CalledBoard format={formatOf(view)} called={view.called} skipped={view.skipped} />
        )
      }
      question={
        serial ? t('terminal.desk.claim.who-holds', { serial }) : t('terminal.desk.claim.who-won')
      }
      hint={serial || view.noCaller ? hint : `${t('terminal.desk.claim.by-eye')} ${hint}`}
      initial={earlier?.name}
      draft={draftOf(view, `winner ${serial ?? 'by-eye'}`)}
      submit={async (name, { back, replace }) => {
        unwrap(await desk.claims.award(name, prize));
        // The desk takes a serial for the next card to check.
        if (desk.snapshot().claim) replace(<Claim desk={desk} />);
        else back();
      }}
    />
  );
}
