import { formatOf, formatSeries, printedSeries } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { INK } from './grid.ts';
import type { Setting } from './head.ts';
import type { Card } from './job.ts';
import { isolate } from './scripts.ts';
import { LEADING, type Text } from './shapes.ts';

/** The small print under a card's grid, drawn from `top` down. */
export interface Foot {
  readonly height: number;
  blank(top: number): Text[];
}

/** Any `notes`, a line each, and then the format and the series code that rebuild the card. */
export function designFoot(card: Card, notes: readonly string[], setting: Setting): Foot {
  const { width, small, measure } = setting;
  const format = formatOf(card);
  // A deck's id would say nothing that the card and its series code do not.
  const kind = format.deck
    ? isolate(say(card.title && !card.page ? format.name : format.summary))
    : `${say(format.name)} (${format.id})`;
  // Quotation marks show where a code ends when nothing else would.
  const code = formatSeries(printedSeries(format, card.series));
  const series = t('screen.print.series', { series: isolate(code) });
  const besideKind = width - small * (measure(kind, 'words') + 1);
  const isOneLine = small * measure(series, 'words') <= besideKind;
  const lines = [...notes, kind, ...(isOneLine ? [] : [series])];

  return {
    height: small * (1.6 + LEADING * (lines.length - 1)),
    blank(top) {
      const texts = lines.map((text, index): Text => ({
        kind: 'text',
        text,
        face: 'words',
        size: Math.min(small, width / measure(text, 'words')),
        colour: INK,
        x: 0,
        y: top + small * (1.3 + LEADING * index),
        anchor: 'start',
        room: width,
      }));
      const last = texts.at(-1)!;
      if (isOneLine)
        texts.push({ ...last, text: series, x: width, anchor: 'end', room: besideKind });
      return texts;
    },
  };
}
