// Serves a web build on loopback, compressed, and prints its address.

import { createServer } from "node:http";

import sirv from "sirv";

/** The port stays the same, because a browser keeps the game's progress apart for each port. */
const PORT = 7478;

const server = createServer(sirv(process.argv[2], { brotli: true, gzip: true, etag: true, dev: true }));
server.on("error", (error) => {
  console.error(`The web build cannot be served: ${error.message}`);
  process.exit(2);
});
server.listen(PORT, "127.0.0.1", () => console.log(`http://127.0.0.1:${PORT}/`));
