import { putThroughAccidents } from './accidents.ts';
import { BINGO } from './screens/bingo.ts';
import { BULLS } from './screens/bulls.ts';
import { NIGHT } from './screens/night.ts';
import { ROOMS } from './screens/rooms.ts';

[...BULLS, ...BINGO, ...NIGHT, ...ROOMS].forEach(putThroughAccidents);
