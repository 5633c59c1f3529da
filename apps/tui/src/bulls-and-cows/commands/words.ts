import { loadWords, ROUND_OPTIONS } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Command } from 'commander';
import { flagOf, PLAIN, SEED } from '../../cli/flags.ts';
import { COACH, HARD, wordRules } from '../flags.ts';
import { play, type PlayFlags } from './play.ts';

export const examples = {
  'bulls words': t('terminal.words.example.play'),
  'bulls words --length 5': t('terminal.words.example.five'),
  'bulls daily --rules words': t('terminal.words.example.daily'),
  'bulls hint --rules words RATE=1/1': t('terminal.words.example.hint'),
};

export const command = new Command()
  .option('--length <number>', t('terminal.words.length-flag'))
  .option(...flagOf('secret', ROUND_OPTIONS.secret))
  .option(...HARD)
  .option(...flagOf('devious', ROUND_OPTIONS.devious))
  .option(...flagOf('guesses', ROUND_OPTIONS.guesses))
  .option(...COACH)
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ length, ...flags }: PlayFlags & { length?: string }) => {
    const rules = wordRules(length, flags.secret);
    await loadWords();
    await play({ ...flags, rules });
  });
