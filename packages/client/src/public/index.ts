// `@parlour/client`. A name in this folder is promised to later releases.
export { browserStore } from '../browser-store.ts';
export type { GameClient, GameSnapshot } from '../game-client.ts';
