import { money } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import type { Font } from 'fontkit';
import { findMissing } from '../document.ts';

/** Puts what people typed into the letters that a font has, and remembers if any were lost. */
export class Lettering {
  hasLoss = false;
  private readonly font: Font;
  private readonly currency: string | undefined;

  constructor(font: Font, currency: string | undefined) {
    this.font = font;
    this.currency = currency;
  }

  /** What the font can draw of a text, unless that says nothing. */
  text(typed: string | undefined): string | undefined {
    if (!typed || findMissing(typed, this.font) === undefined) return typed;
    this.hasLoss = true;
    const kept = [...typed].filter((sign) => findMissing(sign, this.font) === undefined).join('');
    return /\p{L}/u.test(kept) ? kept.replace(/ +/g, ' ').trim() : undefined;
  }

  /** A sum, with the currency's code in place of a sign that the font lacks. */
  sum(amount: number): string {
    if (!this.currency) return '–';
    const text = say(money(amount, this.currency));
    const sign = findMissing(text, this.font);
    return sign ? text.replace(sign, `${this.currency}\u00A0`).trim() : text;
  }
}
