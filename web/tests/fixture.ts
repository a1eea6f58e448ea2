import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";

export { expect };

/** The name under which the modelmeter answers. */
export const model = "openai/meter";

const localProviders = ["OLLAMA", "LLAMACPP", "VLLM", "LMSTUDIO"];

const binary = (name: string) => fileURLToPath(new URL(`../../bin/${name}`, import.meta.url));

/** Starts a server, and waits for it to print its address. */
function serve(name: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(binary(name), args, { env });
  let output = "";
  return new Promise<{ child: ChildProcess; url: string }>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk;
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
      if (url) resolve({ child, url });
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("error", reject);
    child.on("exit", () => reject(new Error(`${name} stopped: ${output}`)));
  });
}

async function kill(child: ChildProcess) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

export interface Denizen {
  url: string;
  /** Runs the command line on the same store, and returns what it printed. */
  cli: (...args: string[]) => Promise<string>;
  /** Kills the server without warning, and starts it again at the same address. */
  crash: () => Promise<void>;
}

interface Fixtures {
  /** The real binary, serving an empty store, with the modelmeter as its only model. */
  denizen: Denizen;
  /** Flags for the modelmeter: `test.use({ meterFlags: "-status 401" })`. */
  meterFlags: string;
  /** More of the server's environment. */
  serverEnv: Record<string, string>;
  /** Errors in the browser's console, and requests to other hosts, fail a test unless they match this. */
  expectedErrors: RegExp | undefined;
}

export const test = base.extend<Fixtures>({
  meterFlags: ["-latency 5ms", { option: true }],
  serverEnv: [{}, { option: true }],
  expectedErrors: [undefined, { option: true }],

  denizen: async ({ meterFlags, serverEnv }, use) => {
    const home = await mkdtemp(join(tmpdir(), "denizen-console-"));
    const meter = await serve("modelmeter", meterFlags.split(" "));
    const env = {
      HOME: home,
      DENIZEN_DB: join(home, "denizen.db"),
      OPENAI_BASE_URL: `${meter.url}/v1`,
      OPENAI_API_KEY: "test",
      // Looking for a local server must find the meter, not whatever else is running here.
      ...Object.fromEntries(localProviders.map((name) => [`${name}_BASE_URL`, `${meter.url}/v1`])),
      ...serverEnv,
    };
    let server = await serve("denizen", ["serve", "--addr", "127.0.0.1:0", "--embedder", "lexical"], env);
    await use({
      url: server.url,
      cli: async (...args) => (await promisify(execFile)(binary("denizen"), args, { env })).stdout,
      crash: async () => {
        await kill(server.child);
        server = await serve("denizen", ["serve", "--addr", new URL(server.url).host, "--embedder", "lexical"], env);
      },
    });
    await Promise.all([kill(server.child), kill(meter.child)]);
    await rm(home, { recursive: true });
  },

  baseURL: ({ denizen }, use) => use(denizen.url),

  page: async ({ page, denizen, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
    );
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => request.url().includes(denizen.url) || errors.push(`asked ${request.url()}`));
    await use(page);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
