/** A page in the navigation. */
export interface Page {
  readonly href: string;
  readonly label: string;
}

/** A game and its pages. The game's tab leads to the first; with two or more, they get a row. */
export interface Section {
  readonly title: string;
  readonly pages: readonly [Page, ...Page[]];
}

/** All the navigation. A new page is one entry here. */
export const SECTIONS: readonly Section[] = [
  { title: 'Bulls and Cows', pages: [{ href: '/bulls', label: 'Play' }] },
  {
    title: 'Bingo',
    pages: [
      { href: '/bingo', label: 'Play' },
      { href: '/bingo/lottery', label: 'Lottery' },
    ],
  },
];

/** The page that `/` shows. */
export const HOME = '/bulls';
