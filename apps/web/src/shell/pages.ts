export interface Page {
  readonly href: string;
  readonly label: string;
}

/** A tab and its pages. The tab leads to the first; with two or more, they get a row. */
export interface Section {
  readonly title: string;
  readonly pages: readonly [Page, ...Page[]];
}

/** All the navigation. A new page is one line here; a phone's row has room for seven. */
export const SECTIONS: readonly Section[] = [
  {
    title: 'Bulls and Cows',
    pages: [
      { href: '/bulls', label: 'Play' },
      { href: '/bulls/daily', label: 'Daily' },
      { href: '/bulls/duel', label: 'Duel' },
      { href: '/bulls/assist', label: 'Assist' },
      { href: '/bulls/stats', label: 'Stats' },
      { href: '/bulls/solver', label: 'Solver' },
    ],
  },
  {
    title: 'Bingo',
    pages: [
      { href: '/bingo', label: 'Play' },
      { href: '/bingo/night', label: 'Night' },
      { href: '/bingo/cards', label: 'Cards' },
      { href: '/bingo/lottery', label: 'Lottery' },
      { href: '/bingo/odds', label: 'Odds' },
      { href: '/bingo/check', label: 'Check' },
      { href: '/bingo/audit', label: 'Audit' },
    ],
  },
  { title: 'Join', pages: [{ href: '/room', label: 'Join' }] },
];

export const PAGES: readonly Page[] = SECTIONS.flatMap(({ pages }) => pages);

/** Pages that only another page leads to. They work offline all the same. */
export const UNLISTED: readonly string[] = ['/bingo/night/projector'];

const HOME = '/bulls';

/** The page at a path, or else the nearest one above it. */
export function findPage(pathname: string): Page | undefined {
  const path = `${pathname === '/' ? HOME : pathname}/`;
  const above = PAGES.filter(({ href }) => path.startsWith(`${href}/`));
  return above.sort((a, b) => b.href.length - a.href.length)[0];
}
