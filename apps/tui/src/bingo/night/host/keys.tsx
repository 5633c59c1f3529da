import { DRAW_QUESTION, type Desk } from '@parlour/client/internal/night';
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
const FORWARD = ['pagedown', 'right', 'down'];
const BACKWARD = ['pageup', 'left', 'up'];

/** What a host reaches for in mid-game, by the first key of each. */
const FOREMOST = ['*', 'space', 'enter', 'c', 'u', 'n', 't', 'm'];

/** A full footer leaves its last keys to the help, so those that are always needed go first. */
export function byNeed(bindings: Bindings, isDrum: boolean): Bindings {
  const order = isDrum ? [DIGITS[0], ...FOREMOST] : FOREMOST;
  const rank = ({ keys }: Binding): number =>
    order.includes(keys[0]) ? order.indexOf(keys[0]) : order.length;
  return bindings.filter((binding) => binding !== false).sort((a, b) => rank(a) - rank(b));
}

export function drawKeys(desk: Desk, { open }: Navigation): Bindings {
  const { running, seconds, view } = desk.snapshot();
  const canCall = view.status !== 'all-called';
  const draw = async (key: string): Promise<void> => {
    if (key === 't' || key === 'T') desk.toggle();
    else await desk.click(key === 'space' ? key : 'forward');
    if (!desk.snapshot().isAskingToDraw) return;
    const hint = t('terminal.desk.draw.hint', { drum: 'd' });
    open(
      <Confirm
        title={t('terminal.desk.draw.title')}
        question={say(DRAW_QUESTION)}
        hint={hint}
        onYes={() => desk.drawAnyway()}
      />,
    );
  };
  return [
    canCall && {
      keys: ['space'],
      does: running ? t('terminal.desk.key.pause') : t('terminal.desk.key.call'),
      run: draw,
    },
    canCall && { keys: FORWARD, does: t('terminal.desk.key.next-ball'), run: draw },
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
    {
      keys: DIGITS,
      does: t('terminal.desk.key.check-card'),
      label: '0-9',
      run: (digit) => open(askSerial(desk, digit)),
    },
  ];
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
  const { status, game, games, undrawn } = view;
  const next = (): Promise<void> => desk.press('next');
  // The first balls may be waiting for a room's server.
  if (status === 'ready' && !notices.some(({ code }) => code === 'waiting')) return [];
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
    { keys: ['u', ...BACKWARD], does: t('terminal.desk.key.undo'), run: () => desk.press('undo') },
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
