// Stands in for `./built-in.ts` in the published libraries, which have no screens.
export { default as catalogue } from '../dist/en.engine.js';

export const language = 'en';
