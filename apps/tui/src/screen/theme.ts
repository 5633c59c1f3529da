/**
 * Mid-tones of the fixed 256-colour palette, which read on both light and dark backgrounds and
 * carry white text; only the highlight carries black. Other text keeps the terminal's colour.
 */
export const COLOUR = {
  accent: 'ansi256(166)',
  good: 'ansi256(28)',
  bad: 'ansi256(161)',
  blue: 'ansi256(32)',
  gold: 'ansi256(136)',
  purple: 'ansi256(97)',
  muted: 'ansi256(244)',
  slate: 'ansi256(60)',
  onColour: 'ansi256(231)',
  highlight: 'ansi256(220)',
  onHighlight: 'ansi256(16)',
} as const;

/** Without colour there are no fills either, so outlines and brackets stand in for them. */
export const HAS_COLOUR = process.env.FORCE_COLOR !== '0';

/** Spread into a `Box`, with the one side that is to have a line. */
export const RULED = {
  borderStyle: 'single',
  borderColor: COLOUR.muted,
  borderTop: false,
  borderBottom: false,
  borderLeft: false,
  borderRight: false,
} as const;

export const ASIDE = {
  ...RULED,
  borderLeft: true,
  paddingLeft: 1,
  flexDirection: 'column',
} as const;
