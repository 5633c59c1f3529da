import { movesToReplan, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { compareSeries, formatSerials, formatSeries } from '@parlour/engine/internal/bingo';
import {
  closenessOf,
  countInPlay,
  describeSales,
  nameWinner,
  nightMove,
  unclaimedOf,
  warnOfClosing,
  warnOfEnding,
  type NightVerb,
  type NightView,
} from '@parlour/engine/internal/night';
import type { ReactElement } from 'react';
import { Ask, Confirm, type Question } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { Choices, type Choice } from '../Choices.tsx';
import { draftOf, preferencesOf, voiceOf } from '../desk.ts';
import { NIGHT_FILE, WINNERS_FILE } from '../files.ts';
import { PlanScreen } from '../plan/PlanScreen.tsx';
import type { Voice } from '../voice.ts';
import { askToSave } from './ask-file.tsx';
import { askCorrection } from './correction.tsx';

export interface Action extends Choice {
  readonly key: string;
}

const NEXT_VOICE: Record<Voice, Voice> = { numbers: 'nicknames', nicknames: 'off', off: 'numbers' };

/** All that the host can do just now, besides calling balls and checking claims. */
export function actionsOf(desk: Desk, open: Navigation['open']): Action[] {
  const { view, mode } = desk.snapshot();
  const voice = voiceOf(desk.snapshot());
  const drum = mode === 'drum';
  const { status, winners, prize, host } = view;
  const isOpen = status !== 'ended';
  const canWithdraw = isOpen && winners.length > 0;
  const canGoBack = isOpen && prize > 0;
  const sales = host!.sold && describeSales(host!.sold);
  const ask = (verb: NightVerb, question: Question) => () => open(askMove(desk, verb, question));
  const actions: (Action | false)[] = [
    status === 'ready' && {
      key: 'w',
      label: "Mix in the audience's words",
      value: view.words,
      run: ask('words', {
        title: "The audience's words",
        question: 'Which words does the hall call out?',
        hint: 'They change the order of the balls, so you cannot have picked it. Ask for them after the hall has seen the commitment.',
        initial: view.words,
      }),
    },
    {
      key: 'd',
      label: 'Balls from a real drum',
      value: drum ? 'yes' : 'no',
      hint: 'Type each ball and Enter. An audit cannot vouch for such a draw.',
      run: () => desk.prefer({ mode: drum ? 'manual' : 'drum' }),
    },
    {
      key: 'v',
      label: 'Voice',
      value: voice,
      hint: 'Numbers, numbers with their traditional nicknames, or off.',
      run: () => desk.prefer(preferencesOf(NEXT_VOICE[voice])),
    },
    {
      key: 'p',
      label: 'Print cards',
      run: async () => open((await import('./print.tsx')).askToPrint(desk)),
    },
    {
      key: 's',
      label: 'Sell cards',
      value: host!.sold ? formatSerials(host!.sold) || 'none' : 'all',
      run: ask('sell', {
        title: 'Sell cards',
        question: 'Which serials are sold?',
        hint: `Such as 1-80, 95, or all. Sales add up, and only sold cards can win. ${sales ?? ''}`,
      }),
    },
    {
      key: 'x',
      label: 'Take a sale back',
      run: ask('unsell', {
        title: 'Take a sale back',
        question: 'Which serials leave play?',
        hint: sales,
      }),
    },
    {
      key: 'o',
      label: 'Correct the series code',
      value: formatSeries(view.series),
      run: () => open(askSeries(desk)),
    },
    isOpen &&
      host!.typed.length > 0 && {
        key: '/',
        label: 'Correct a call',
        run: () => open(askCorrection(desk)),
      },
    canWithdraw && { key: 'r', label: 'Withdraw a win', run: () => open(chooseWin(desk, view)) },
    canGoBack && { key: 'b', label: 'Go back to the prize before', run: () => desk.press('back') },
    isOpen
      ? { key: 'e', label: 'End this game', run: () => open(confirmEnd(desk, view)) }
      : { key: 'a', label: 'One more game', run: () => desk.press('again') },
    { key: 'g', label: 'Change the games, title or rule', run: () => open(planGames(desk, view)) },
    { key: 'l', label: "Save the winners' list", run: () => open(askToSave(desk, WINNERS_FILE)) },
    desk.hasFile && {
      key: 'f',
      label: "Save the night's file",
      run: () => open(askToSave(desk, NIGHT_FILE)),
    },
    { key: 'z', label: 'Close the night', run: () => open(confirmClose(desk, view)) },
  ];
  return actions.filter((action) => action !== false);
}

function confirmClose(desk: Desk, view: NightView): ReactElement {
  const question = { title: 'Close the night', question: 'Close the night?' };
  return <Confirm {...question} hint={warnOfClosing(view)} onYes={() => desk.press('close')} />;
}

/** Asks before a game ends, since that reveals its draw. */
export function confirmEnd(desk: Desk, view: NightView): ReactElement {
  return (
    <Confirm
      title="End the game"
      question={`End game ${view.game}?`}
      hint={warnOfEnding(view, unclaimedOf(view, closenessOf(view)).length)}
      onYes={() => desk.press('end')}
    />
  );
}

/** Asks for the right series code, showing how the card in the host's hand begins under it. */
export function askSeries(desk: Desk, serial?: number): ReactElement {
  const { format, series } = desk.snapshot().view;
  return askMove(desk, 'series', {
    title: 'Correct the series code',
    question: 'Which series code is on the cards?',
    initial: series,
    keepsSpaces: true,
    preview: (code) => compareSeries(format, code, serial),
  });
}

export function askMove(desk: Desk, verb: NightVerb, question: Question): ReactElement {
  const submit = async (answer: string, { back }: Navigation): Promise<void> => {
    unwrap(await desk.play(nightMove(verb, answer)));
    back();
  };
  return <Ask {...question} draft={draftOf(desk.snapshot().view, verb)} submit={submit} />;
}

function chooseWin(desk: Desk, { winners, prizes }: NightView): ReactElement {
  const choices = winners.map((winner, index) => ({
    label: prizes[winner.prize]!.title,
    value: nameWinner(winner),
    aside: `call ${winner.wonAt}`,
    hint: 'Enter strikes this win out. The card can be checked again.',
    run: () => desk.press(nightMove('withdraw', index + 1)),
  }));
  return <Choices key="wins" title="Withdraw a win" choices={choices} />;
}

function planGames(desk: Desk, view: NightView): ReactElement {
  const { title, status, host } = view;
  const { unplayed, firstUnplayed, lastBall } = host!;
  return (
    <PlanScreen
      name={draftOf(view, `plan ${firstUnplayed}`)}
      blank={{ title, lastBall, cards: countInPlay(view), games: unplayed }}
      underWay={{ first: firstUnplayed, fewest: Number(status === 'ready') }}
      done={{
        label: 'Keep these changes',
        hint: 'Until then, the night stays as it is.',
      }}
      onDone={async (draft, { back }) => {
        unwrap(await desk.playAll(unwrap(movesToReplan(desk.snapshot().view, draft))));
        back();
      }}
    />
  );
}
