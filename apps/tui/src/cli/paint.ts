import { COLOUR } from '../screen/theme.ts';

/** Gives text a colour of the theme, or bold type. */
export type Paint = (style: keyof typeof COLOUR | 'bold', text: string) => string;

/** Paints without loading Ink. Text stays plain in a pipe and under `NO_COLOR`. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || !stream.hasColors()) return (_, text) => text;
  return (style, text) =>
    style === 'bold'
      ? `\x1b[1m${text}\x1b[22m`
      : `\x1b[38;5;${/\((\d+)\)/.exec(COLOUR[style])![1]}m${text}\x1b[39m`;
}
