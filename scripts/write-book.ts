// `npm run book`: searches the opening book afresh. Run it after changing what the book covers.
import { writeFileSync } from 'node:fs';
import { RULE_SETS } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { writeBook } from '../packages/engine/src/bulls-and-cows/solver/write-book.ts';

const lines = Object.values(RULE_SETS)
  .flatMap((rules) => [writeBook(rules, false), writeBook(rules, true)])
  .flatMap((book) => Object.entries(book))
  .map(([key, [total, guess]]) => `  "${key}": [${total}, "${guess}"]`);
const file = new URL('../packages/engine/src/bulls-and-cows/solver/book.json', import.meta.url);
writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);
