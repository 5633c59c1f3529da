// The library alone, with none of our words, for a bundler to keep in a file of its own.
export { default as PDFDocument } from 'pdfkit';
