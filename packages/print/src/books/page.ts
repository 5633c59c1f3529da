// What a page of a book has, and a single card has not.
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  colourOfPage,
  describeHouseRules,
  namePage,
  namePrize,
  nameReward,
  nameWithReward,
  type BookPage,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import { list, phrase, say, t, type Words } from '@parlour/messages';
import { INK } from '../grid.ts';
import type { Head, Setting } from '../head.ts';
import { shorten, wrap } from '../lines.ts';
import { isolate } from '../scripts.ts';
import { CAP_HEIGHT, roundBox, type Shape, type Text } from '../shapes.ts';

/** The margin for the staple: 9 mm, besides what the scissors leave. */
export const STUB = 26;

/** A page lower than this has two lines for its notes, and any other four. */
const LOW_PAGE = 200;

/** The margin in the page's colour, with a mark where the staple goes. It lies left of the card. */
export function drawStub({ page }: BookPage, height: number): Shape[] {
  const { ink, tint } = colourOfPage(page);
  const stub = { x: -STUB, y: 0, width: STUB - 8, height };
  const staple = `M${stub.x + stub.width / 2 + 2} ${height / 2 - 17}h-4v34h4`;
  return [
    { kind: 'path', path: roundBox(stub, 4), fill: tint },
    { kind: 'path', path: staple, stroke: { colour: ink, width: 1.2 } },
  ];
}

/** A band in the page's colour, with the game, the colour's name, the title and the book's number. */
export function designBand(page: BookPage, title: string, setting: Setting): Head {
  const { width, large, small, measure } = setting;
  const { tint } = colourOfPage(page.page);
  const heading = say(
    list([phrase('night.game', { game: page.game }), namePage(page.page)], ' · '),
  );
  const word = t('screen.print.book');
  const padding = 0.45 * large;
  const numberSize = 1.6 * large;
  // Longer numbers shrink to the room of three digits, so that a reprint matches the first printing.
  const numberSpace = numberSize * measure('000', 'figures');
  const room = width - 3 * padding - numberSpace - small * (measure(word, 'figures') + 0.4);
  const headingSize = Math.min(large, room / measure(heading, 'words'));
  const headingSpace = headingSize * (measure(heading, 'words') + 1);
  const isOneLine = !title || small * measure(title, 'words') <= room - headingSpace;
  const height = (isOneLine ? 1.6 : 1.35) * large + (isOneLine ? 0 : 1.3 * small);
  const words = (text: string, size: number, x: number, y: number): Text => {
    return { kind: 'text', text, face: 'words', size, colour: INK, x, y, anchor: 'start' };
  };

  return {
    height: height + 0.3 * large,
    blank(top) {
      const lines = CAP_HEIGHT * headingSize + (isOneLine ? 0 : 1.35 * small);
      const baseline = top + (height - lines) / 2 + CAP_HEIGHT * headingSize;
      const titleRoom = isOneLine ? room - headingSpace : room;
      const titleSize = Math.max(
        0.75 * small,
        Math.min(small, titleRoom / measure(title, 'words')),
      );
      const text = isolate(shorten(title, titleRoom / titleSize + 0.01, measure));
      const [x, y] = isOneLine ? [headingSpace, 0] : [0, 1.35 * small];
      return [
        { kind: 'path', path: roundBox({ x: 0, y: top, width, height }, 4), fill: tint },
        { ...words(heading, headingSize, padding, baseline), room },
        ...(title
          ? [{ ...words(text, titleSize, padding + x, baseline + y), room: titleRoom }]
          : []),
      ];
    },
    label(serial, top) {
      const length = measure(`${serial}`, 'figures');
      const size = Math.min(numberSize, numberSpace / length);
      const line = words(
        `${serial}`,
        size,
        width - padding,
        top + (height + CAP_HEIGHT * size) / 2,
      );
      const number: Text = { ...line, face: 'figures', anchor: 'end' };
      return [
        { ...number, text: word, size: small, x: number.x - size * length - 0.4 * small },
        number,
      ];
    },
  };
}

/** The game's prizes and house rules, in the few lines that a page of this height can spare. */
export function notesOf(page: BookPage, height: number, setting: Setting): string[] {
  const { format, prizes } = page;
  const { measure } = setting;
  const width = setting.width / setting.small;
  const most = height < LOW_PAGE ? 2 : 4;
  // That a format's prizes are open at once, as they always are, goes without saying.
  const rules = describeHouseRules({
    ...page,
    together: page.together && !formatOf(format).together,
  });
  const inFull = (prize: BookPage['prizes'][number]): Words =>
    nameWithReward(format, prize, nameReward(prize, page.currency));
  const [full, brief] = [inFull, (prize: PrizePlan) => namePrize(format, prize)].map((name) => {
    const names = list(prizes.map(name), ' · ');
    const apart = [names, list(rules, ' ')].map(say).filter(Boolean);
    const lines = apart.flatMap((text) => wrap(text, width, measure));
    return lines.length <= most ? lines : wrap(apart.join(' · '), width, measure);
  }) as [string[], string[]];
  if (full.length <= most) return full;
  if (brief.length <= most) return brief;
  return [...brief.slice(0, most - 1), shorten(brief.slice(most - 1).join(' '), width, measure)];
}
