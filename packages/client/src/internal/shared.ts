export type { GameClient } from '../game-client.ts';
