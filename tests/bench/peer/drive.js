// The clients' half of a run: joins one client to each match. The first few decode the state; the rest only count
// snapshots, so that the driver is never the bottleneck.
const [port, matches] = process.argv.slice(2).map(Number);
const DECODING_CLIENTS = 4;
const PARALLEL_JOINS = 16;

// `join` calls `count` for each snapshot. For a client that decodes, it returns a function that gives the state.
export async function drive(join) {
  process.on("disconnect", () => process.exit(0));
  const readers = [];
  let started = 0;
  let snapshots = 0;
  const count = () => snapshots++;
  await Promise.all(Array.from({ length: PARALLEL_JOINS }, async () => {
    while (started < matches) {
      const index = started++;
      const decodes = index < DECODING_CLIENTS;
      const reader = await join({ port, index, decodes, count });
      if (decodes) readers[index] = reader;
    }
  }));
  process.on("message", () => process.send({ snapshots, states: readers.map((read) => read()) }));
  process.send("joined");
}
