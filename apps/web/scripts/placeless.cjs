// A bundler's loader for the PDF library, which uses its own address only as a key. Given a real
// one, the bundler would write the language's path into it, and no two languages could share it.
module.exports = (/** @type {string} */ source) =>
  source.replaceAll('import.meta.url', '"file:///"');
