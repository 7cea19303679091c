// Hosts a match for each WebSocket, all on one timer, and has itself measured.
import { constants } from "node:crypto";
import { measure } from "../peer/measure.js";
import { SNAPSHOT_MS, Siege, TICK_HZ } from "../peer/siege.js";
import { Encoder, stateOf } from "./snapshot.js";

const TICKS_PER_SNAPSHOT = (TICK_HZ * SNAPSHOT_MS) / 1000;
const matches = [];
let snapshotsSent = 0;

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  tls: {
    key: process.env.TLS_KEY,
    cert: process.env.TLS_CERTIFICATE,
    secureOptions: constants.SSL_OP_NO_TLSv1 | constants.SSL_OP_NO_TLSv1_1 | constants.SSL_OP_NO_TLSv1_2,
  },
  fetch(request) {
    const index = Number(new URL(request.url).pathname.slice(1));
    if (!server.upgrade(request, { data: index })) return new Response(null, { status: 426 });
  },
  websocket: {
    // Each snapshot builds on the last, so a client that is too far behind must be closed and not skipped.
    closeOnBackpressureLimit: true,
    open(socket) {
      matches.push({ socket, siege: new Siege(), encoder: new Encoder() });
    },
    message() {}, // The siege has no commands.
    close(socket) {
      matches.splice(matches.findIndex((match) => match.socket === socket), 1);
    },
  },
});

// As in Leyline, a match takes the ticks between two snapshots together, while it is in the cache.
function advance({ socket, siege, encoder }) {
  for (let tick = 0; tick < TICKS_PER_SNAPSHOT; tick++) siege.step();
  socket.sendBinary(encoder.encode(siege));
  snapshotsSent++;
}

// Each frame is timed from when the last was due, so that lateness does not add up.
let due = performance.now();
let timer;
function frame() {
  matches.forEach(advance);
  due += SNAPSHOT_MS;
  timer = setTimeout(frame, Math.max(0, due - performance.now()));
}
frame();

// Bun does not say what TLS adds, so this asks the kernel. Its `bytes_sent` would count retransmissions too.
function bytesSent() {
  const { stdout, success } = Bun.spawnSync(["ss", "-tinH", "state", "established", "src", `127.0.0.1:${server.port}`]);
  const counts = [...stdout.toString().matchAll(/\bbytes_acked:(\d+)/g)];
  if (!success || counts.length !== matches.length) throw new Error("ss did not count every client's bytes");
  return counts.reduce((sum, [, bytes]) => sum + Number(bytes), 0);
}

// Stops the matches, lets the clients catch up, and compares every field.
async function decodedRightly(report) {
  clearTimeout(timer);
  while ((await report()).snapshots < snapshotsSent) await Bun.sleep(SNAPSHOT_MS);
  const siegeOf = (index) => matches.find(({ socket }) => socket.data === index).siege;
  return (await report()).states.every((state, index) => Bun.deepEquals(state, stateOf(siegeOf(index)), true));
}

await measure({
  runtime: `Bun ${Bun.version}`,
  port: server.port,
  driver: new URL("driver.js", import.meta.url),
  clients: () => matches.length,
  bytesSent,
  decodedRightly,
});
