import { fail, ok, type Result, type Steps } from '@parlour/engine';
import { currentLanguage, phrase, t } from '@parlour/messages';
import type { CardDesign } from './card.ts';
import { layOutWhole } from './decks/layout.ts';
import { checkBookCount, countCards, isBooks, type Job } from './job.ts';
import type { Layout } from './layout.ts';
import { describeJob, nameJob } from './pages.ts';
import { estimate } from './scripts.ts';
import { escape, round, Svg } from './svg.ts';

/** A browser holds every page at once to print them. This many make a file of 3 to 4 MB, or 9 with QR codes. */
const MOST_CARDS = 2000;

/**
 * Makes a job's pages as one HTML file for a browser to print, yielding after each page how many
 * cards are done. It holds the font `figures`, and leaves words to the device's own fonts, so it
 * prints any script. Opened at `#print`, it offers to print at once.
 */
export function* htmlSteps(job: Job, figures: Uint8Array): Steps<Result<string>> {
  const refusal = isBooks(job) && checkBookCount(job, MOST_CARDS);
  if (refusal) return refusal;
  if (countCards(job) > MOST_CARDS) {
    return fail('too-many', phrase('screen.print.too-many-for-browser', { most: MOST_CARDS }));
  }
  const layout = layOutWhole(job, estimate);
  const svg = new Svg();
  const shared = [`<g id="marks">${svg.draw(layout.marks)}</g>`];
  const blanks = new Map<CardDesign, string>();
  const pages: string[] = [];
  const addPage = (content: string): void =>
    void pages.push(`<svg viewBox="0 0 ${layout.width} ${layout.height}">${content}</svg>`);
  let done = 0;

  for (const { design, cards, marks } of layout.sheets) {
    if (!blanks.has(design)) {
      blanks.set(design, `blank${blanks.size}`);
      shared.push(`<g id="${blanks.get(design)}">${svg.draw(design.blank)}</g>`);
    }
    const drawn = cards.map(({ serial, rows, x, y }) => {
      const cells = rows.flat().flatMap((number, index) => design.cell(index, number));
      const own = svg.draw([...design.label(serial), ...cells]);
      return `<g transform="translate(${round(x)} ${round(y)})"><use href="#${blanks.get(design)}"/>${own}</g>`;
    });
    addPage(`<use href="#marks"/>${svg.draw(marks)}${drawn.join('')}`);
    yield (done += cards.length);
  }
  for (const shapes of layout.appendix) addPage(svg.draw(shapes));

  return ok(`<!doctype html>
<html lang="${currentLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escape(nameJob(job))}</title>
<style>${styleOf(layout)}${svg.rules}</style>
<header>
<button>${escape(t('screen.print.print'))}</button>
${escape(t('screen.print.advice', { cards: describeJob(job) }))}
</header>
<svg id="shared"><defs>${[...shared, ...svg.definitions].join('')}</defs></svg>
<main>
${pages.join('\n')}
</main>
<script>${scriptOf(figures)}</script>
</html>
`);
}

/* eslint-disable no-restricted-syntax -- The rest is CSS and script. */
function styleOf({ width, height }: Layout): string {
  return `
@page { size: ${width}pt ${height}pt; margin: 0 }
:root { --figures: Figures, serif; --words: 'Noto Sans', system-ui, sans-serif }
body { margin: 0; font: 1rem/1.5 system-ui, sans-serif }
#shared { position: absolute; width: 0; height: 0 }
main svg { display: block; width: ${width}pt; max-width: 100%; break-inside: avoid }
main svg + svg { break-before: page }
path { stroke-linejoin: round }
text { white-space: pre; text-rendering: geometricPrecision; font-feature-settings: 'liga' 0 !important }
@media print { header { display: none } }
@media screen {
  body { background: #e4e4e4 }
  header { padding: 1rem; text-align: center }
  button { margin: 0 0.5rem; padding: 0.6rem 1.5rem; font: inherit; font-weight: 600 }
  main svg { margin: 0 auto 1rem; aspect-ratio: ${width / height}; background: white; content-visibility: auto }
}
`;
}

/**
 * Only the browser knows how wide its fonts set a title, so it shrinks any that has too little
 * room. The font is given as bytes, since the web app's policy allows none from a `data:` address.
 */
function scriptOf(figures: Uint8Array): string {
  const font = btoa(Array.from(figures, (byte) => String.fromCharCode(byte)).join(''));
  return `
const bytes = Uint8Array.from(atob('${font}'), (sign) => sign.charCodeAt(0));
const figures = new FontFace('Figures', bytes, { weight: '700' });
document.fonts.add(figures);
for (const text of document.querySelectorAll('[data-room]')) {
  const share = text.dataset.room / text.getComputedTextLength();
  if (share < 1) text.style.fontSize = share * parseFloat(getComputedStyle(text).fontSize) + 'px';
}
const offer = () => figures.loaded.finally(() => print());
document.querySelector('button').onclick = offer;
if (location.hash === '#print') onload = offer;
`;
}
