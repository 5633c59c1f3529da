declare module '*.ttf' {
  const bytes: Uint8Array;
  /** The file, when imported `with { type: 'bytes' }`. */
  export default bytes;
}
