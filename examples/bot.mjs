// A bot that guesses the lowest code that fits: parlour bulls arena --bot "node examples/bot.mjs"
import { createInterface } from 'node:readline';

const count = (code, symbol) => code.split(symbol).length - 1;
const sum = (items, worth) => items.reduce((total, item, at) => total + worth(item, at), 0);
const fits = (code, { guess, bulls, cows }) =>
  sum([...code], (symbol, at) => symbol === guess[at]) === bulls &&
  sum([...new Set(code)], (s) => Math.min(count(code, s), count(guess, s))) === bulls + cows;
const codesOf = (rules, start = '') =>
  start.length === rules.length
    ? [start]
    : [...(rules.symbols < 10 ? '123456789' : '0123456789ABCDEF').slice(0, rules.symbols)]
        .filter((symbol) => rules.repeats || !start.includes(symbol))
        .flatMap((symbol) => codesOf(rules, start + symbol));
let [left, seen] = [[], {}]; // The codes that fit: now, and at each question met before.
for await (const line of createInterface({ input: process.stdin })) {
  const { rules, clues } = JSON.parse(line);
  left = seen[line] ??= clues[0] ? left.filter((c) => fits(c, clues.at(-1))) : codesOf(rules);
  console.log(JSON.stringify({ guess: left[0] }));
}
