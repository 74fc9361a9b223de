import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import path from "node:path";
import { InputError } from "../src/refusal";

export interface Credentials {
  cert: Buffer;
  key: Buffer;
}

export interface ServeOptions {
  /** Folders by URL prefix. A prefix ends in a slash, and the longest that matches wins. */
  mounts: Record<string, string>;
  /** 0 takes any free port. */
  port: number;
  /** Serves HTTPS when given. */
  credentials?: Credentials;
  /** Edits to text files as they are served, by URL path. */
  rewrite?: Record<string, (text: string, url: string) => string>;
}

export interface FileServer {
  /** Without a closing slash. */
  url: string;
  close(): Promise<void>;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ".xml": "application/xml",
};

/** Serves the files of some folders, and nothing else, to this machine only. */
export async function serveFiles(options: ServeOptions): Promise<FileServer> {
  const { credentials, port } = options;
  const server = credentials ? https.createServer(credentials) : http.createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    const state = code === "EADDRINUSE" ? "in use" : "reserved";
    throw new InputError(`Port ${port} is ${state}. Choose another with --port.`);
  }
  const address = server.address();
  const boundPort = typeof address === "object" && address ? address.port : port;
  const url = `${credentials ? "https" : "http"}://localhost:${boundPort}`;

  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    respond(request, response, options, url).catch(() => response.writeHead(500).end());
  });
  return {
    url,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  { mounts, rewrite }: ServeOptions,
  url: string,
) {
  // Excel on the web fetches functions.json from Microsoft's origin.
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("X-Content-Type-Options", "nosniff");
  if (request.method === "OPTIONS") {
    return response
      .writeHead(204, {
        "Access-Control-Allow-Headers": "*",
        "Access-Control-Allow-Private-Network": "true",
      })
      .end();
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { Allow: "GET, HEAD, OPTIONS" }).end();
  }

  const urlPath = (request.url ?? "/").replace(/\?.*/s, "").replace(/\/$/, "/index.html");
  const file = await fileAt(urlPath, mounts);
  if (file === undefined) {
    return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
  const bytes = await readFile(file);
  const body = rewrite?.[urlPath]?.(bytes.toString(), url) ?? bytes;
  const extension = path.extname(file);
  return response
    .writeHead(200, {
      "Content-Type": CONTENT_TYPES[extension] ?? "application/octet-stream",
      "Content-Length": Buffer.byteLength(body),
      // Office shows no icon that it may not cache. Everything else must follow a rebuild.
      "Cache-Control": extension === ".png" ? "public, max-age=86400" : "no-cache",
    })
    .end(body);
}

async function fileAt(urlPath: string, mounts: ServeOptions["mounts"]) {
  const [mount] = Object.entries(mounts)
    .filter(([prefix]) => urlPath.startsWith(prefix))
    .sort(([a], [b]) => b.length - a.length);
  if (!mount) return undefined;
  const [prefix, folder] = mount;
  try {
    // Comparing real paths keeps out both ".." and links that lead elsewhere.
    const root = await realpath(folder);
    const file = await realpath(path.join(root, decodeURIComponent(urlPath.slice(prefix.length))));
    return file.startsWith(root + path.sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}
