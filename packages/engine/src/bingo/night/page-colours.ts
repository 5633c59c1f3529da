import { phrase, type Words } from '@parlour/messages';

/** `ink` takes white text and is read on white; `tint` takes black text. */
export interface PageColour {
  readonly id: string;
  readonly ink: string;
  readonly tint: string;
}

/** Neighbours differ most. A page's colour is on paper, so their order must never change. */
const COLOURS: readonly PageColour[] = [
  { id: 'blue', ink: '#1d55c0', tint: '#d6e4ff' },
  { id: 'orange', ink: '#b84f00', tint: '#ffdcb8' },
  { id: 'green', ink: '#1b7a35', tint: '#cdf0d0' },
  { id: 'pink', ink: '#c2277f', tint: '#ffd6ec' },
  { id: 'yellow', ink: '#806a00', tint: '#fff394' },
  { id: 'purple', ink: '#7038b8', tint: '#e6d6fb' },
  { id: 'red', ink: '#c41e1e', tint: '#ffc9c4' },
  { id: 'turquoise', ink: '#00767d', tint: '#bff1ee' },
  { id: 'brown', ink: '#70452a', tint: '#e6d2bd' },
  { id: 'grey', ink: '#555b63', tint: '#dfe1e4' },
  { id: 'lime', ink: '#557500', tint: '#e2f7a1' },
  { id: 'navy', ink: '#1b2a5c', tint: '#bfc7e0' },
];

/** After twelve pages the colours come round again, and the number tells pages apart. */
export function colourOfPage(page: number): PageColour {
  return COLOURS[(page - 1) % COLOURS.length]!;
}

/** "Page 3, green". */
export function namePage(page: number): Words {
  return phrase('night.page', { page, colour: colourOfPage(page).id });
}
