// Bundlers disagree about importing JSON on demand, so this stands between.
export { default } from './english.v1.json' with { type: 'json' };
