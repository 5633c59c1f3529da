import { Fragment, memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './face.module.css';
import { keepFitted } from './fit.ts';

/** Scripts that put no spaces between their words, and emoji. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\p{Emoji_Presentation}]/u;

/** Up to this length, words that are joined by hyphens or slashes stay on one line. */
const LONGEST_COMPOUND = 16;

/** The most characters that are printed as large as a number. */
const SHORT = 3;

const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
const CHARACTERS = new Intl.Segmenter();

/** Text in the middle of its box, wrapped between words only and as large as fits. */
export const FittedText = memo(function FittedText({ text }: { text: string }): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => keepFitted(box.current!), [text]);
  const isShort = [...CHARACTERS.segment(text)].length <= SHORT;
  return (
    <span ref={box} className={styles.box}>
      <span dir="auto" className={styles.text} data-short={isShort || undefined}>
        {text.split(' ').map((run, index) => (
          <Fragment key={index}>
            {index > 0 && ' '}
            {wordsOf(run).map((word, at) => (
              <span key={at}>{word}</span>
            ))}
          </Fragment>
        ))}
      </span>
    </span>
  );
});

/** The parts of a run without spaces that must each stay whole. */
function wordsOf(run: string): string[] {
  if (run.length <= LONGEST_COMPOUND && !UNSPACED.test(run)) return [run];
  return Array.from(WORDS.segment(run), ({ segment }) => segment);
}
