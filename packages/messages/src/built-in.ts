// What a program speaks before it loads a language. A bundler may put less in its place.
export { default as catalogue } from '../dist/en.js';

export const language = 'en';
