export { FileFormats } from './file-formats.js';
