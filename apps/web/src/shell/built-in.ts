// Stands in for `@parlour/messages/built-in`. Each language is a build of its own, whose messages
// are written into the code that says them.
import type { Language } from '@parlour/messages/languages';

export const language = process.env.LANGUAGE as Language;

export const catalogue = {};
