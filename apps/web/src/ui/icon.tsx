import type { ReactNode } from 'react';

const PATHS = {
  help: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.75 2.75 0 1 1 4 2.4c-.8.5-1.3.9-1.3 1.8M12 17v.1',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7',
  close: 'M6 6l12 12M18 6 6 18',
  erase: 'M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  screen: 'M3 4h18v12H3zM8 21l4-5 4 5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  play: 'M7 4.5v15L19 12z',
  pause: 'M8 5v14M16 5v14',
  skip: 'M5 5v14l10-7zM19 5v14',
  warning: 'M12 3.5 2.5 20h19zM12 10v4M12 17v.1',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  back: 'M19 12H5M11 6l-6 6 6 6',
  forward: 'M5 12h14M13 6l6 6-6 6',
  undo: 'M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  bulb: 'M9 17c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8zM10 21h4',
  chart: 'M4 4v16h16M8 8l3.5 5 3.5 1 4 2',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z',
  picture: 'M3 4h18v16H3zM3 17l5-5 4 4 3-3 6 5M15.5 8.5v.1',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  copy: 'M8 8h12v12H8zM16 8V4H4v12h4',
  song: 'M9 18V6l11-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M20 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  folder: 'M3 5h6l2 3h10v11H3z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  chevron: 'M6 9l6 6 6-6',
} as const;

export type IconName = keyof typeof PATHS;

/** A line drawing in the text's colour. It is decoration: the text beside it gives the meaning. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none', width: '1.375rem', height: '1.375rem' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
