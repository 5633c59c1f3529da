// The bundled pictures' names, which scripts/pictures.ts writes beside them.
import { unaccented } from '@parlour/engine/internal/shared';

export interface SetPicture {
  /** It is `set/NAME` in a deck. */
  readonly name: string;
  readonly label: string;
  /** Keywords, separated by spaces. */
  readonly tags: string;
}

export interface PictureGroup {
  readonly title: string;
  readonly pictures: readonly SetPicture[];
}

/**
 * The pictures for which each typed word begins a word of their name, keywords or heading, whatever
 * its case and accents. In a group, those that are named so come first.
 */
export function findPictures(groups: readonly PictureGroup[], typed: string): PictureGroup[] {
  const wanted = wordsOf(typed);
  function isFound(text: string): boolean {
    const words = wordsOf(text);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  }
  return groups
    .map(({ title, pictures }) => ({
      title,
      pictures: pictures
        .filter(({ label, tags }) => isFound([label, tags, title].join(' ')))
        .sort((one, other) => Number(isFound(other.label)) - Number(isFound(one.label))),
    }))
    .filter(({ pictures }) => pictures.length > 0);
}

function wordsOf(text: string): string[] {
  return unaccented(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
