// Shrinks texts to their boxes. All that change in one frame are tried together, so a board of a
// thousand costs as many layouts as a single word.

/** Halvings of the range of sizes, which leave it within 2% of the best. */
const TRIES = 7;

/** Below this many pixels, a long word's letters are drawn narrow rather than small. */
const LEGIBLE = 11;
const MOST_STRETCH = 1.6;

interface Fitting {
  readonly text: HTMLElement;
  readonly width: number;
  readonly height: number;
  /** A scale that fits, and one that may not. */
  low: number;
  high: number;
}

const boxes = new Set<Element>();
let observer: ResizeObserver | undefined;

/** Keeps a box's only child fitted to it, until the returned function is called. */
export function keepFitted(box: HTMLElement): () => void {
  if (!observer) {
    observer = new ResizeObserver(fit);
    // A font that arrives late changes the text's size and not its box's.
    document.fonts.addEventListener('loadingdone', () => boxes.forEach(observeAfresh));
  }
  boxes.add(box);
  observeAfresh(box);
  return () => {
    boxes.delete(box);
    observer!.unobserve(box);
  };
}

/** An observer reports each new box once, before the next paint. */
function observeAfresh(box: Element): void {
  observer!.unobserve(box);
  observer!.observe(box);
}

function fit(entries: readonly ResizeObserverEntry[]): void {
  const all = entries
    .filter(({ contentRect }) => contentRect.width > 0 && contentRect.height > 0)
    .map(({ target, contentRect: { width, height } }): Fitting => {
      return { text: target.firstElementChild as HTMLElement, width, height, low: 1, high: 1 };
    });
  for (const { text } of all) setScale(text, 1);
  // Scaled as it is wrapped now, it fits; wrapped anew, it may be larger.
  for (const one of all) one.low = Math.min(1, roomFor(one, 1));
  const large = all.filter(({ low }) => low < 1);
  for (let tried = 0; tried < TRIES; tried++) {
    for (const one of large) setScale(one.text, middleOf(one));
    for (const one of large) {
      const scale = middleOf(one);
      one[roomFor(one, scale) >= scale ? 'low' : 'high'] = scale;
    }
  }
  for (const { text, low } of large) setScale(text, low);
  const stretches = large.map(stretchOf);
  large.forEach(({ text, low }, index) => setScale(text, low, stretches[index]));
}

function middleOf({ low, high }: Fitting): number {
  return Math.sqrt(low * high);
}

/** The largest scale at which the text would fit, with the lines that it has at this one. */
function roomFor({ text, width, height }: Fitting, scale: number): number {
  // Offsets ignore a piece's animations, but are rounded.
  const isTooWide = text.offsetWidth > Math.ceil(width / scale);
  return Math.min(
    isTooWide ? width / (text.offsetWidth + 1) : Infinity,
    height / (text.offsetHeight + 1),
  );
}

function stretchOf({ text, height, low }: Fitting): number {
  const size = low * parseFloat(getComputedStyle(text).fontSize);
  const room = height / (low * (text.offsetHeight + 1));
  return Math.max(1, Math.min(MOST_STRETCH, LEGIBLE / size, room));
}

function setScale({ style }: HTMLElement, shrink: number, stretch: number = 1): void {
  style.setProperty('--shrink', `${shrink}`);
  style.setProperty('--stretch', `${stretch}`);
}
