// Spawns an agent through the official TypeScript client and walks it somewhere, then prints what it saw as JSON.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const client = new Client({ name: "aimc-tests", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(process.argv[2])));

const progress = [];
const onprogress = (update) => progress.push(update);
const call = (name, args) => client.callTool({ name, arguments: args }, undefined, { onprogress });

const seen = {
  tools: (await client.listTools()).tools.map((tool) => tool.name),
  prompt: await client.getPrompt({ name: "play" }),
  spawn: await call("agent_spawn", { name: "Bob" }),
  goto: await call("agent_goto", { x: 12, y: 64, z: 0, wait: true }),
  refused: await call("agent_goto", { x: "east", y: 64, z: 0 }),
  progress,
};
await client.close();
console.log(JSON.stringify(seen));
