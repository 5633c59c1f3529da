// A bundler's loader. It writes each message, compiled and in one language, in the place of its id,
// so that a page carries just the sentences of the code that it loads.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

/** A call with its id, and its closing bracket if it has no values. */
const CALL = /(?<![\w.$])(t|phrase|rich)\(\s*'([\w.-]+)'(\s*,?\s*\))?/g;

/** @this {{ getOptions(): { language: string }, addDependency(file: string): void }} */
module.exports = function inline(/** @type {string} */ source) {
  const file = join(__dirname, `../dist/${this.getOptions().language}.json`);
  this.addDependency(file);
  const catalogue = JSON.parse(readFileSync(file, 'utf8'));
  return source.replace(CALL, (_, name, id, end = '') => {
    if (!Object.hasOwn(catalogue, id)) throw new Error(`No catalogue has the message "${id}".`);
    const message = JSON.stringify(catalogue[id]);
    if (end && name === 't') return `(${message})`;
    if (end && name === 'phrase') return `({ id: ${message} })`;
    return `/*#__PURE__*/ ${name}(${message}${end}`;
  });
};
