import { renderUnicodeCompact } from 'uqr';

/** White on black from the colour cube, which themes leave alone. */
const INK = '\u001b[38;5;231;48;5;16m';
const RESET = '\u001b[0m';
/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/**
 * A QR code in half blocks, which draw its light modules. Without colour, a light terminal shows it
 * inverted.
 */
export function drawQrCode(text: string, inColour: boolean, margin = QUIET_ZONE): string {
  const drawn = renderUnicodeCompact(text, { border: margin });
  // The rows are odd in number, which would leave a dark bar under the margin.
  const code = drawn.replace(/^▀+$/m, (line) => '█'.repeat(line.length));
  return inColour ? code.replace(/.+/g, `${INK}$&${RESET}`) : code;
}
