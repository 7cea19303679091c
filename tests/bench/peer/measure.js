// The server's half of a run: starts the load driver as a second process, measures its own process, and exits.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { counters } from "./siege.js";

const [matches, seconds] = process.argv.slice(2).map(Number);
const WARM_UP_S = 6;
const LOOP_WATCH_S = 2;
const SPARE_S = 90; // for joining and checking

export function fail(why) {
  console.error(`run: ${why}`);
  process.exit(1);
}

// Should this process be killed, the driver exits when its channel closes.
// Like Leyline's bots, it runs at idle priority.
async function startDriver(script, port) {
  const command = ["--idle", "0", process.execPath, fileURLToPath(script), String(port), String(matches)];
  const driver = spawn("/usr/bin/chrt", command, { stdio: ["ignore", 2, 2, "ipc"] });
  driver.on("exit", () => fail("the load driver stopped early"));
  process.on("exit", () => driver.kill());
  await once(driver, "message");
  return async () => {
    driver.send("report");
    return (await once(driver, "message"))[0];
  };
}

// Watching wakes the process a hundred times a second, so it is kept out of the time whose CPU is counted.
async function loopGapMs() {
  const gaps = monitorEventLoopDelay({ resolution: 10 });
  gaps.enable();
  await sleep(LOOP_WATCH_S * 1000);
  gaps.disable();
  return gaps.percentile(99) / 1e6;
}

// For a server that is listening and idle. `decodedRightly` is given a function that fetches the driver's report.
export async function measure({ runtime, port, driver, clients, bytesSent, decodedRightly }) {
  setTimeout(() => fail("timed out; the server is probably overloaded"), (SPARE_S + WARM_UP_S + seconds) * 1000);
  const idleRss = process.memoryUsage.rss();
  const report = await startDriver(driver, port);
  async function sample() {
    const bytes = bytesSent();
    const { user, system } = process.cpuUsage();
    return { time: performance.now() / 1000, cpu: user + system, bytes, ...counters, ...(await report()) };
  }

  await sleep(WARM_UP_S * 1000);
  const before = await sample();
  await sleep(seconds * 1000);
  const after = await sample();
  const rss = process.memoryUsage.rss();
  const loopGap = await loopGapMs();
  if (clients() !== matches) fail("clients were dropped");
  if (JSON.stringify(after.states) === JSON.stringify(before.states)) fail("the decoded state is not moving");
  if (!(await decodedRightly(report))) fail("the decoded state is wrong");

  const round = (x) => Math.round(x * 10) / 10;
  const rate = (key) => round((after[key] - before[key]) / (after.time - before.time) / matches);
  console.log(JSON.stringify({
    matches,
    cpu_us_per_match_second: rate("cpu"),
    bytes_per_client_second: rate("bytes"),
    rss_kib_per_match: round((rss - idleRss) / 1024 / matches),
    ticks_per_match_second: rate("ticks"),
    snapshots_per_client_second: rate("snapshots"),
    shots_per_match_second: rate("shots"),
    loop_gap_p99_ms: round(loopGap), // between firings of a 10 ms timer
    idle_rss_kib: Math.round(idleRss / 1024),
    runtime,
  }));
  process.exit(0);
}
