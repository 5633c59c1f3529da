import { putThroughAccidents } from './accidents.ts';
import { BULLS } from './screens/bulls.ts';

[...BULLS].forEach(putThroughAccidents);
