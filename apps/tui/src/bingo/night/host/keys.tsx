import { nightMove, winnersOfPrize } from '@parlour/engine/internal/night';
import type { Binding } from '../../../screen/keys.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import type { Desk } from '../desk.ts';
import { confirmEnd } from './actions.tsx';
import { AskSerial } from './claim.tsx';

/** Bindings, with `false` for one that does not work now. */
export type Keys = (Binding | false)[];

/** A presentation clicker's two buttons send one of these pairs. */
const FORWARD = ['pagedown', 'right', 'down'];
const BACKWARD = ['pageup', 'left', 'up'];
const DIGITS = [...'0123456789'];

/** Calling Parlour's own draw, by key or by timer. A digit starts a claim. */
export function drawKeys(desk: Desk, { open }: Navigation): Keys {
  const { caller } = desk;
  const { running, seconds } = caller.snapshot();
  const canCall = desk.night.snapshot().view.status !== 'all-called';
  return [
    canCall && {
      keys: ['space'],
      does: running ? 'pause' : 'call',
      run: () => caller.pauseOrCall(),
    },
    canCall && { keys: FORWARD, run: () => caller.press('call') },
    canCall && { keys: ['t'], ...(!running && { does: 'timer' }), run: () => caller.toggle() },
    { keys: ['+', '=', '-'], run: (key) => caller.setSeconds(seconds + (key === '-' ? -1 : 1)) },
    { keys: DIGITS, run: (digit) => open(<AskSerial desk={desk} initial={digit} />) },
  ];
}

/** Typing the balls of a real drum. */
export function drumKeys({ caller }: Desk, typed: string, setTyped: (typed: string) => void): Keys {
  const enter = (): Promise<void> => {
    setTyped('');
    return caller.press(nightMove('call', typed));
  };
  return [
    { keys: DIGITS, label: '0-9', does: 'ball', run: (key) => setTyped((typed + key).slice(0, 3)) },
    typed !== '' && { keys: ['enter'], does: 'call it', run: enter },
    { keys: ['backspace'], run: () => setTyped(typed.slice(0, -1)) },
  ];
}

/** Undoing, checking a claim and moving on, wherever the balls come from. */
export function gameKeys(desk: Desk, { open }: Navigation): Keys {
  const { caller, night } = desk;
  const { view } = night.snapshot();
  const { status, prize, prizes, game, host } = view;
  const next = (): Promise<void> => caller.press('next');
  if (status === 'ready') return [];
  if (status === 'ended') {
    return [host!.next !== undefined && { keys: ['n'], does: `start game ${game + 1}`, run: next }];
  }
  return [
    { keys: ['u', ...BACKWARD], does: 'undo', run: () => caller.press('undo') },
    { keys: ['c'], does: 'claim', run: () => open(<AskSerial desk={desk} />) },
    prize < prizes.length - 1
      ? { keys: ['n'], does: 'next', run: () => nextPrize(desk) }
      : { keys: ['n'], does: 'end', run: () => open(confirmEnd(desk, view)) },
  ];
}

/** Moves on, and says so if that leaves a prize unwon. */
async function nextPrize(desk: Desk): Promise<void> {
  const { prize } = desk.night.snapshot().view;
  await desk.caller.press('next');
  const { view } = desk.night.snapshot();
  if (view.prize <= prize || winnersOfPrize(view, prize).length > 0) return;
  const skipped = view.prizes[prize]!.title.toLowerCase();
  desk.set({ note: `${view.message} Nobody won the ${skipped}; b goes back.` });
}
