// `npm run book`: searches afresh for what the engine keeps of perfect play under the named rule
// sets. Run it after changing what the book covers or how the search breaks ties.
import { writeFileSync } from 'node:fs';
import { RULE_SETS } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { solve } from '../packages/engine/src/bulls-and-cows/solver/solve.ts';
import { writeBook } from '../packages/engine/src/bulls-and-cows/solver/write-book.ts';
import { unwrap } from '../packages/engine/src/result.ts';

const openings: [string, unknown][] = [];
const distributions: [string, unknown][] = [];
for (const [name, rules] of Object.entries(RULE_SETS)) {
  if ('words' in rules) continue;
  for (const hard of [false, true]) {
    openings.push(...Object.entries(writeBook(rules, hard)));
    const { distribution } = unwrap(await solve({ rules, hard, strategy: 'optimal', clues: [] }));
    distributions.push([hard ? `${name} hard` : name, distribution]);
  }
}
writeTable('solver/book.json', openings);
writeTable('stats/perfect-play.json', distributions);

function writeTable(path: string, entries: [string, unknown][]): void {
  const lines = entries.map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value).replaceAll(',', ', ')}`,
  );
  const file = new URL(`../packages/engine/src/bulls-and-cows/${path}`, import.meta.url);
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);
}
