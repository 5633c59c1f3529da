import { t } from '@parlour/messages';

export const NAME = 'Parlour';

export interface Page {
  readonly href: string;
  readonly label: string;
  /** On a phone it is under "More". Such pages come last. */
  readonly isRare?: boolean;
}

/** A tab and its pages. The tab leads to the first; with two or more, they get a row. */
export interface Section {
  readonly title: string;
  /** Shown in its place on a phone. */
  readonly short?: string;
  readonly pages: readonly [Page, ...Page[]];
}

/** All the navigation. A new page is one line here; a phone's row has room for five and "More". */
export const SECTIONS: readonly Section[] = [
  {
    title: t('web.shell.tab.bulls'),
    short: t('web.shell.tab.bulls-short'),
    pages: [
      { href: '/bulls', label: t('web.shell.tab.bulls-play') },
      { href: '/bulls/words', label: t('web.shell.tab.words') },
      { href: '/bulls/daily', label: t('web.shell.tab.daily') },
      { href: '/bulls/duel', label: t('web.shell.tab.duel') },
      { href: '/bulls/practice', label: t('screen.practice.title') },
      { href: '/bulls/assist', label: t('web.shell.tab.assist'), isRare: true },
      { href: '/bulls/stats', label: t('web.shell.tab.stats'), isRare: true },
      { href: '/bulls/solver', label: t('web.shell.tab.solver'), isRare: true },
    ],
  },
  {
    title: t('web.shell.tab.bingo'),
    pages: [
      { href: '/bingo/race', label: t('web.shell.tab.race') },
      { href: '/bingo', label: t('web.shell.tab.one-ticket') },
      { href: '/bingo/lottery', label: t('web.shell.tab.lottery') },
      { href: '/bingo/odds', label: t('web.shell.tab.odds') },
    ],
  },
  {
    title: t('web.shell.tab.host'),
    pages: [
      { href: '/bingo/night', label: t('web.shell.tab.night') },
      { href: '/bingo/check', label: t('web.shell.tab.check') },
      { href: '/bingo/audit', label: t('web.shell.tab.audit') },
    ],
  },
  {
    title: t('web.shell.tab.cards'),
    pages: [
      { href: '/bingo/cards', label: t('web.shell.tab.print') },
      { href: '/bingo/decks', label: t('web.shell.tab.decks') },
    ],
  },
  { title: t('web.shell.tab.join'), pages: [{ href: '/room', label: t('web.shell.tab.join') }] },
];

export const PAGES: readonly Page[] = SECTIONS.flatMap(({ pages }) => pages);

/** Pages that only another page leads to. They work offline all the same. */
export const UNLISTED: readonly string[] = ['/bingo/night/projector', '/bingo/card'];

const HOME = '/bulls';

/** The page at a path, or else the nearest one above it. An unlisted page stands apart. */
export function findPage(pathname: string): Page | undefined {
  if (UNLISTED.includes(pathname)) return undefined;
  const path = `${pathname === '/' ? HOME : pathname}/`;
  const above = PAGES.filter(({ href }) => path.startsWith(`${href}/`));
  return above.sort((a, b) => b.href.length - a.href.length)[0];
}
