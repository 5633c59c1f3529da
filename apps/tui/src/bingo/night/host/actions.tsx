import {
  canGoBack,
  movesToReplan,
  warnOfChangedDecks,
  type Desk,
} from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  closenessOf,
  gamesOf,
  givenTitle,
  money,
  namePrize,
  nameSeries,
  nameWinner,
  nightMove,
  unclaimedOf,
  warnOfClosing,
  warnOfEnding,
  type NightVerb,
  type NightView,
  type Winner,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Confirm, type Question } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { CalledPage } from '../CalledPage.tsx';
import { Choices, type Choice } from '../Choices.tsx';
import { draftOf } from '../desk.ts';
import { NIGHT_FILE, WINNERS_FILE } from '../files.ts';
import { PlanScreen } from '../plan/PlanScreen.tsx';
import { StockScreen } from '../till/StockScreen.tsx';
import { nameVoice, nextVoice } from '../voice/style.ts';
import { countExpected } from '../words.ts';
import { askToSave } from './ask-file.tsx';
import { askMove, askSeries } from './ask-move.tsx';
import { askCorrection } from './correction.tsx';
import { askInterval } from './interval.tsx';
import { salesActionsOf } from './sales-actions.tsx';

export interface Action extends Choice {
  readonly key: string;
  /** Whether a second caller has it too. */
  readonly isCallers?: true;
}

/** All that the host can do just now, besides calling balls and checking claims. */
export function actionsOf(desk: Desk, open: Navigation['open']): Action[] {
  const { view, mode } = desk.snapshot();
  const drum = mode === 'drum';
  const { status, winners, host, deck, noCaller } = view;
  const isOpen = status !== 'ended';
  const canWithdraw = isOpen && winners.length > 0;
  const ask = (verb: NightVerb, question: Question) => () => open(askMove(desk, verb, question));
  const actions: (Action | false)[] = [
    status === 'ready' &&
      !noCaller && {
        key: 'w',
        isCallers: true,
        label: t('terminal.desk.action.words'),
        value: view.words,
        run: ask('words', {
          title: t('terminal.desk.words.title'),
          question: t('terminal.desk.words.question'),
          hint: t('terminal.desk.words.hint'),
          initial: view.words,
        }),
      },
    !noCaller && {
      key: 'd',
      isCallers: true,
      label: deck ? t('terminal.deck.hat.title') : t('terminal.desk.action.drum'),
      value: drum ? t('terminal.desk.yes') : t('terminal.desk.no'),
      hint: deck ? t('terminal.deck.hat.action-hint') : t('terminal.desk.action.drum-hint'),
      run: () => desk.prefer({ mode: drum ? 'manual' : 'drum' }),
    },
    !noCaller && {
      key: 'v',
      isCallers: true,
      label: t('terminal.desk.action.voice'),
      value: nameVoice(desk.snapshot()),
      hint: deck ? undefined : t('terminal.desk.action.voice-hint'),
      run: () => desk.prefer(nextVoice(desk.snapshot())),
    },
    !noCaller && {
      key: 'y',
      isCallers: true,
      label: t('screen.voice.settings'),
      hint: t('terminal.voice.settings-hint'),
      async run() {
        const { VoiceScreen } = await import('../voice/VoiceScreen.tsx');
        open(<VoiceScreen desk={desk} />);
      },
    },
    deck !== undefined &&
      !noCaller && {
        key: ',',
        isCallers: true,
        label: t('terminal.deck.all-calls'),
        run: () => open(<CalledPage view={view} />),
      },
    {
      key: 'p',
      label: t('terminal.desk.print.title'),
      run: async () => open((await import('./print.tsx')).askToPrint(desk)),
    },
    ...salesActionsOf(desk, open),
    {
      key: '$',
      label: t('terminal.till.stock.title'),
      hint: t('terminal.till.stock.hint'),
      run: () => open(<StockScreen desk={desk} />),
    },
    {
      key: '.',
      isCallers: true,
      label: t('terminal.interval.title'),
      hint: t('terminal.interval.action-hint'),
      run: () => open(askInterval(desk, open)),
    },
    {
      key: 'o',
      label: t('terminal.desk.series.title'),
      value: nameSeries(view),
      run: () => open(askSeries(desk)),
    },
    isOpen &&
      host!.typed.length > 0 && {
        key: '/',
        isCallers: true,
        label: t('terminal.desk.correct.title'),
        run: () => open(askCorrection(desk)),
      },
    canWithdraw && {
      key: 'r',
      isCallers: true,
      label: t('terminal.desk.withdraw.title'),
      run: () => open(chooseWin(desk, view, open)),
    },
    canGoBack(view) && {
      key: 'b',
      isCallers: true,
      label: t('terminal.desk.action.back'),
      run: () => desk.press('back'),
    },
    isOpen
      ? {
          key: 'e',
          isCallers: true,
          label: t('terminal.desk.action.end'),
          run: () => open(confirmEnd(desk, view)),
        }
      : { key: 'a', label: t('terminal.desk.action.again'), run: () => desk.press('again') },
    { key: 'g', label: t('terminal.desk.action.replan'), run: () => open(planGames(desk, view)) },
    {
      key: 'l',
      isCallers: true,
      label: t('terminal.desk.action.save-winners'),
      run: () => open(askToSave(desk, WINNERS_FILE)),
    },
    desk.hasFile && {
      key: 'f',
      label: t('terminal.desk.action.save-night'),
      run: () => open(askToSave(desk, NIGHT_FILE)),
    },
    { key: 'z', label: t('terminal.desk.close.title'), run: () => open(confirmClose(desk, view)) },
  ];
  return actions.filter((action) => action !== false);
}

function confirmClose(desk: Desk, view: NightView): ReactElement {
  const question = {
    title: t('terminal.desk.close.title'),
    question: t('terminal.desk.close.question'),
  };
  return (
    <Confirm {...question} hint={say(warnOfClosing(view))} onYes={() => desk.press('close')} />
  );
}

/** Asks before a game ends, since that reveals its draw. */
export function confirmEnd(desk: Desk, view: NightView): ReactElement {
  return (
    <Confirm
      title={t('terminal.desk.end.title')}
      question={t('terminal.desk.end.question', { game: view.game })}
      hint={say(warnOfEnding(view, unclaimedOf(view, closenessOf(view))))}
      onYes={() => desk.press('end')}
    />
  );
}

function chooseWin(desk: Desk, view: NightView, open: Navigation['open']): ReactElement {
  const { format, winners, prizes, currency } = view;

  /** It asks first where money is at stake, which may have changed hands already. */
  function withdraw(winner: Winner, index: number): unknown {
    const strike = (): unknown => desk.press(nightMove('withdraw', index + 1));
    if (winner.paid === undefined) return strike();
    return open(
      <Confirm
        title={t('terminal.desk.withdraw.title')}
        question={t('screen.withdraw.question', { winner: nameWinner(winner) })}
        hint={t('screen.withdraw.paid', { sum: money(winner.paid, currency!) })}
        onYes={strike}
      />,
    );
  }

  const choices = winners.map((winner, index) => ({
    label: say(namePrize(format, prizes[winner.prize]!)),
    value: say(nameWinner(winner)),
    aside: view.noCaller ? undefined : t('terminal.desk.withdraw.call', { call: winner.wonAt }),
    hint: t('terminal.desk.withdraw.hint'),
    run: () => withdraw(winner, index),
  }));
  return <Choices key="wins" title={t('terminal.desk.withdraw.title')} choices={choices} />;
}

function planGames(desk: Desk, view: NightView): ReactElement {
  const { status, host } = view;
  const { unplayed, firstUnplayed, lastBall } = host!;
  return (
    <PlanScreen
      name={draftOf(view, `plan ${firstUnplayed}`)}
      blank={{
        title: givenTitle(view),
        lastBall,
        cards: countExpected(view),
        prices: view.till!.prices,
        games: unplayed,
      }}
      underWay={{
        played: gamesOf(view).slice(0, firstUnplayed - 1),
        fewest: Number(status === 'ready'),
        warn: (games) => warnOfChangedDecks(view, games),
      }}
      done={{
        label: t('terminal.desk.plan.keep'),
        hint: t('terminal.desk.plan.keep-hint'),
      }}
      onDone={async (draft, { back }) => {
        unwrap(await desk.playAll(unwrap(movesToReplan(desk.snapshot().view, draft))));
        back();
      }}
    />
  );
}
