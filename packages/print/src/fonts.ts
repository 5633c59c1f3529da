// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- apps compile this file too
/// <reference path="./ttf.d.ts" />
import figures from '@expo-google-fonts/bitter/700Bold/Bitter_700Bold.ttf' with { type: 'bytes' };
import words from '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf' with { type: 'bytes' };
import type { Fonts } from './document.ts';

/**
 * The cards' fonts, both under the SIL Open Font License: Bitter, as on screen, and Noto Sans for
 * its whole Latin, Cyrillic and Greek. A bundler inlines their 800 kB, so import this on demand.
 */
export const FONTS: Fonts = { figures, words };
