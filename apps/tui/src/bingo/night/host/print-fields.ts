import { formatsToPrint } from '@parlour/client/internal/night';
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  nameNight,
  pagesOfBook,
  type BookPage,
  type NightView,
} from '@parlour/engine/internal/night';
import { shorten } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import type { Answers, Field } from '../../../screen/Form.tsx';
import { paperFields, sheetField } from '../../print/fields.ts';
import { gameToPrint, type Kind } from '../../print/night.ts';

/** A deck's title may be longer than a line of choices. */
const WIDEST_NAME = 40;

/** What is asked about how cards or books are to look. `url` is the QR codes' usual address. */
export function layoutFields(
  view: NightView,
  kind: Kind,
  missing: readonly BookPage[],
  url: string | undefined,
  answers: Answers,
): Field[] {
  const games = kind === 'books' ? pagesOfBook(view) : [gameToPrint(view, answers.format)];
  // A deck's single cards are headed by its own title.
  const hasOwnTitle = kind === 'cards' && Boolean(games[0]!.deck?.title);
  return [
    ...(kind === 'cards' ? [formatField(view)] : []),
    ...(missing.length > 0 ? [pagesField(missing)] : []),
    ...paperFields(kind),
    ...(hasOwnTitle ? [] : [titleField(view)]),
    ...(games.some(({ deck }) => deck) ? [sheetField()] : []),
    {
      name: 'code',
      label: t('screen.print.code'),
      choices: {
        ...(url && { usual: url }),
        none: t('terminal.desk.print.no-code-hint'),
        other: t('terminal.desk.print.other-address-hint'),
      },
      names: {
        usual: t('terminal.desk.yes'),
        none: t('terminal.desk.no'),
        other: t('terminal.desk.print.other-address'),
      },
    },
  ];
}

function titleField(view: NightView): Field {
  return {
    name: 'titled',
    label: t('terminal.desk.print.titled'),
    choices: { yes: say(nameNight(view)), no: t('terminal.desk.print.untitled-hint') },
    names: { yes: t('terminal.desk.yes'), no: t('terminal.desk.no') },
  };
}

function formatField(view: NightView): Field {
  const formats = formatsToPrint(view).map(formatOf);
  return {
    name: 'format',
    label: t('terminal.desk.print.format'),
    choices: Object.fromEntries(
      formats.map(({ id }) => [id, t('terminal.desk.print.format-hint')]),
    ),
    names: Object.fromEntries(formats.map(({ id, name }) => [id, shorten(say(name), WIDEST_NAME)])),
  };
}

function pagesField(missing: readonly BookPage[]): Field {
  const games = list(missing.map(({ game }) => game));
  return {
    name: 'pages',
    label: t('terminal.desk.print.pages'),
    choices: {
      all: t('terminal.desk.print.all-pages-hint'),
      missing: t('screen.print.for-games', { count: missing.length, games }),
    },
    names: {
      all: t('terminal.desk.print.all-pages'),
      missing: t('terminal.desk.print.missing-pages'),
    },
  };
}
