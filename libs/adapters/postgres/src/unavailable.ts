/** The database cannot be opened. The message is one line for the operator, with no password. */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';
}
