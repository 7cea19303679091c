// The clients, on Bun's own WebSocket.
import { drive } from "../peer/drive.js";
import { Decoder } from "./snapshot.js";

await drive(async ({ port, index, decodes, count }) => {
  const socket = new WebSocket(`wss://127.0.0.1:${port}/${index}`, { tls: { ca: process.env.TLS_CERTIFICATE } });
  const decoder = decodes ? new Decoder() : null;
  socket.onmessage = ({ data }) => {
    count();
    decoder?.decode(data);
  };
  socket.onclose = ({ reason }) => {
    console.error(`run: a client was closed: ${reason}`);
    process.exit(1);
  };
  await new Promise((resolve) => (socket.onopen = resolve));
  return () => decoder.state();
});
