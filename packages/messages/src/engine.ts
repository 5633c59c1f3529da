import type { Catalogue } from './say.ts';

// The engine's messages, for a program that would otherwise lack them. One that speaks from a whole
// catalogue needs none, and the web's bundler puts those of its language in this file's place.
export default undefined as Catalogue | undefined;
