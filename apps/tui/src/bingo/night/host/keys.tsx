import { canAskOn, drawQuestion, type Desk, type DeskState } from '@parlour/client/internal/night';
import {
  describeNight,
  namePrize,
  nightMove,
  unwonPrizes,
  winnersOfOpen,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { lower, say, t } from '@parlour/messages';
import { Confirm } from '../../../screen/dialogs.tsx';
import type { Binding, Bindings } from '../../../screen/keys.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { confirmEnd } from './actions.tsx';
import { askSerial, DIGITS } from './claim.tsx';

/** A presentation clicker's two buttons send one of these pairs. */
export const FORWARD = ['pagedown', 'right', 'down'];
const BACKWARD = ['pageup', 'left', 'up'];

/** What a host reaches for in mid-game, by the first key of each. */
const FOREMOST = ['*', 'space', 'enter', 'c', 'u', 'n', 't', 'm'];

/** A full footer leaves its last keys to the help, so those that are always needed go first. */
export function byNeed(bindings: Bindings, { mode, view }: DeskState): Bindings {
  const order = [
    ...(mode === 'drum' && !view.noCaller ? DIGITS : []),
    ...(view.asked ? ['space', 'a'] : []),
    ...FOREMOST,
  ];
  const rank = ({ keys: [key = ''] }: Binding): number =>
    order.includes(key) ? order.indexOf(key) : order.length;
  return bindings.filter((binding) => binding !== false).sort((a, b) => rank(a) - rank(b));
}

export function drawKeys(desk: Desk, navigation: Navigation): Bindings {
  const { open } = navigation;
  const { running, seconds, view } = desk.snapshot();
  const canCall = view.status !== 'all-called';
  const draw = async (key: string): Promise<void> => {
    if (key === 't' || key === 'T') desk.toggle();
    else if (key === 'a' || key === 'A') await desk.press('call');
    else await desk.click(key === 'space' ? key : 'forward');
    if (!desk.snapshot().isAskingToDraw) return;
    const hint = t('terminal.desk.draw.hint', { drum: 'd' });
    open(
      <Confirm
        title={t('terminal.desk.draw.title')}
        question={say(drawQuestion(view))}
        hint={hint}
        onYes={() => desk.drawAnyway()}
      />,
    );
  };
  const revealing = view.asked && t('terminal.deck.key.reveal');
  const next = view.deck ? t('terminal.deck.key.next') : t('terminal.desk.key.next-ball');
  return [
    canCall && {
      keys: ['space'],
      does: running ? t('terminal.desk.key.pause') : (revealing ?? t('terminal.desk.key.call')),
      run: draw,
    },
    canCall && { keys: FORWARD, does: next, run: draw },
    ...questionKeys(desk, () => draw('a')),
    canCall && {
      keys: ['t'],
      does: running ? t('terminal.desk.key.stop-timer') : t('terminal.desk.key.timer'),
      run: draw,
    },
    {
      keys: ['+', '=', '-'],
      label: '+-',
      does: t('terminal.desk.key.pace'),
      run: (key) => desk.prefer({ seconds: seconds + (key === '-' ? -1 : 1) }),
    },
    checkCardKey(desk, navigation),
  ];
}

/** The keys for an open question, besides the main one that reveals its answer. */
export function questionKeys(desk: Desk, askOn: () => unknown): Bindings {
  const { view, isPeeking } = desk.snapshot();
  return [
    canAskOn(view) && { keys: ['a'], does: t('terminal.deck.key.ask-on'), run: askOn },
    view.asked !== undefined && {
      keys: ['tab'],
      does: isPeeking ? t('terminal.deck.key.unpeek') : t('terminal.deck.key.peek'),
      run: () => desk.togglePeek(),
    },
  ];
}

export function checkCardKey(desk: Desk, { open }: Navigation): Binding {
  return {
    keys: DIGITS,
    label: '0-9',
    does: t('terminal.desk.key.check-card'),
    run: (digit) => open(askSerial(desk, digit)),
  };
}

export function drumKeys(desk: Desk, typed: string, setTyped: (typed: string) => void): Bindings {
  const enter = (): Promise<void> => {
    setTyped('');
    return desk.press(nightMove('call', typed));
  };
  return [
    {
      keys: DIGITS,
      label: '0-9',
      does: t('terminal.desk.key.ball'),
      run: (key) => setTyped((typed + key).slice(0, 3)),
    },
    typed !== '' && {
      keys: ['enter', ...FORWARD],
      does: t('terminal.desk.key.call-it'),
      run: enter,
    },
    {
      keys: ['backspace'],
      does: t('terminal.key.erase'),
      isTyping: true,
      run: () => setTyped(typed.slice(0, -1)),
    },
  ];
}

export function gameKeys(desk: Desk, { open }: Navigation): Bindings {
  const { view, notices } = desk.snapshot();
  const { status, game, games, undrawn, noCaller } = view;
  const next = (): Promise<void> => desk.press('next');
  // The first balls may be waiting for a room's server.
  if (status === 'ready' && !noCaller && !notices.some(({ code }) => code === 'waiting')) return [];
  if (status === 'ended') {
    return [
      game < games && {
        keys: ['n'],
        does: t('terminal.desk.key.start-game', { game: game + 1 }),
        run: next,
      },
    ];
  }
  return [
    !noCaller && {
      keys: ['u', ...BACKWARD],
      does: t('terminal.desk.key.undo'),
      run: () => desk.press('undo'),
    },
    { keys: ['c'], does: t('terminal.desk.key.claim'), run: () => open(askSerial(desk)) },
    undrawn !== undefined && {
      keys: ['*'],
      does: t('terminal.desk.key.draw-lots'),
      run: () => desk.press('draw-lots'),
    },
    nextKey(desk, open),
  ];
}

/** Where all prizes are open at once, there is nothing to move on from until one is won. */
function nextKey(desk: Desk, open: Navigation['open']): Binding | false {
  const { view } = desk.snapshot();
  const { together, prize, prizes } = view;
  if (together ? unwonPrizes(view).length === 0 : prize === prizes.length - 1)
    return {
      keys: ['n'],
      does: t('terminal.desk.key.end'),
      run: () => open(confirmEnd(desk, view)),
    };
  if (!together)
    return { keys: ['n'], does: t('terminal.desk.key.next'), run: () => nextPrize(desk) };
  return (
    winnersOfOpen(view).length > 0 && {
      keys: ['n'],
      does: t('terminal.desk.key.play-on'),
      run: () => desk.press('next'),
    }
  );
}

/** Moves on, and says so if that leaves a prize unwon. */
async function nextPrize(desk: Desk): Promise<void> {
  const { prize } = desk.snapshot().view;
  await desk.press('next');
  const { view } = desk.snapshot();
  if (view.prize <= prize || winnersOfPrize(view, prize).length > 0) return;
  const skipped = lower(namePrize(view.format, view.prizes[prize]!));
  desk.setNote(
    t('terminal.desk.prize-skipped', { standing: describeNight(view), prize: skipped, back: 'b' }),
  );
}
