// Stands in for `@parlour/messages/built-in`, without the web's sentences.
export { default as catalogue } from '@parlour/messages/compiled/en.terminal';

export const language = 'en';
