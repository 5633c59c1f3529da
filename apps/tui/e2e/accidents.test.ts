import { putThroughAccidents } from './accidents.ts';
import { SCREENS } from './screens/index.ts';

SCREENS.forEach(putThroughAccidents);
