/* eslint-disable no-restricted-syntax -- the text here is selectors */

/** A press this soon after another is the second half of a double tap. */
const DOUBLE_MS = 500;

const CONTROLS = 'a, button, summary, label, input, select, textarea';
const TYPED_INTO = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';
/** Where every press counts: a keypad's key, a stepper, a text box and the page itself. */
const REPEATS = `[data-repeats], [data-repeats] *, label:has(${TYPED_INTO}), ${TYPED_INTO}, body`;

interface Press {
  /** The key, or else `pointer`. */
  readonly by: string;
  readonly control: Element;
  readonly words: string | null;
  readonly place: DOMRect;
  readonly at: number;
}

/**
 * Makes a double tap, a second Enter and a held key act once, on every screen, until the returned
 * function is called. A second press never reaches whatever has taken the first one's place.
 */
export function ignoreSecondPresses(): () => void {
  let first: Press | undefined;
  let latestAt = 0;
  let isIgnored = false;
  let isMouse = true;

  function judge({ target, timeStamp }: UIEvent, by: string, mayBeSecond: boolean): void {
    const control = (target as Element).closest(by === 'pointer' ? CONTROLS : '*');
    const isSecond = mayBeSecond && first?.by === by && timeStamp - latestAt < DOUBLE_MS;
    latestAt = timeStamp;
    // Someone who keeps hammering gets through to the same control, but not to its successor.
    const isSame = control === first?.control;
    const hasSameWords = by === ' ' || control?.textContent === first?.words;
    const repeats = by !== 'Enter' && hasSameWords && control?.matches(REPEATS);
    isIgnored = isSecond && (!isSame || (!repeats && timeStamp - first!.at < DOUBLE_MS));
    if (isIgnored) return;
    const place = control?.getBoundingClientRect();
    first = control
      ? { by, control, words: control.textContent, place: place!, at: timeStamp }
      : undefined;
  }

  function isInPlace({ clientX: x, clientY: y }: MouseEvent): boolean {
    const place = first?.place;
    return !!place && x >= place.left && x <= place.right && y >= place.top && y <= place.bottom;
  }

  function stop(event: Event): void {
    if (!isIgnored || !event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const target = event.target as Element;
    const isPress = key === 'Enter' ? !target.matches('textarea') : key === ' ';
    if (!isPress) return forget();
    // A held space may be typing or scrolling.
    if (repeat) isIgnored = key === 'Enter' || !target.matches(`${TYPED_INTO}, body`);
    else judge(event, key, true);
    stop(event);
  }

  function forget(): void {
    first = undefined;
    isIgnored = false;
  }

  const listening = new AbortController();
  function on<Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void {
    addEventListener(name, listener, { capture: true, signal: listening.signal });
  }
  // A mouse counts its own clicks. Not every phone counts taps.
  on('pointerdown', (event) => {
    isMouse = event.pointerType === 'mouse';
    if (!isMouse) judge(event, 'pointer', isInPlace(event));
  });
  on('mousedown', (event) => {
    if (isMouse) judge(event, 'pointer', event.detail > 1);
    stop(event);
  });
  on('click', (event) => {
    stop(event);
    isIgnored = false;
  });
  // The second press may land beside a dialog that the first opened, which would close it.
  on('cancel', stop);
  on('keydown', onKey);
  on('pointercancel', forget);
  on('input', ({ target }) => (target as Element).matches(TYPED_INTO) && forget());
  return () => listening.abort();
}
