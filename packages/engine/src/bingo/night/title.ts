import { inEnglish, phrase, type Words } from '@parlour/messages';

/** What names a night, in its view. */
export interface NightTitle {
  /** The host's own, or else "Bingo night" in English. */
  readonly title: string;
  /** Set if the host gave none. */
  readonly isUntitled?: true;
}

const UNTITLED = phrase('night.untitled');

/** A stored title, which may be empty, as a view has it. */
export function announceTitle(title: string): NightTitle {
  return title ? { title } : { title: inEnglish(UNTITLED), isUntitled: true };
}

export function nameNight({ title, isUntitled }: NightTitle): Words {
  return isUntitled ? UNTITLED : title;
}

/** The title as the host gave it, for a form to hold. It may be empty. */
export function givenTitle({ title, isUntitled }: NightTitle): string {
  return isUntitled ? '' : title;
}

/** A title as the first release stored it, which digests hash and older saves hold. It is frozen. */
export function storedTitle(title: string): string {
  // eslint-disable-next-line no-restricted-syntax -- It is never shown.
  return title || 'Bingo night';
}
