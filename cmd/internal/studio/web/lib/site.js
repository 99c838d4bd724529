// The static site replaces this file: there the Go code runs in a worker, and not behind a server.
/** @type {boolean} */
export const inWorker = false;
