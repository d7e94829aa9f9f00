// A plain file server on loopback, which has the site under a sub-path and sends no special header.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/some/where/";

/** @type {Record<string, string>} */
const TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

/**
 * @typedef {object} FileServer
 * @property {string} url Of the front page, with a slash at its end.
 * @property {{path: string, status: number, bytes: number}[]} log What it has answered; paths are within the site.
 * @property {(path: string, response: import("node:http").ServerResponse) => boolean} intercept A test may replace
 *     this with a function that answers some requests itself, and returns true for those.
 * @property {() => void} close
 */

/**
 * @param {string} folder
 * @returns {Promise<FileServer>}
 */
export async function serveFiles(folder) {
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
        const path = pathname.slice(SUB_PATH.length).replace(/(^|\/)$/, "$1index.html");
        if (files.intercept(path, response)) return;
        const file = join(folder, path);
        const found = pathname.startsWith(SUB_PATH) ? await stat(file).catch(() => null) : null;
        const modified = found?.mtime.toUTCString();
        const status = !found?.isFile() ? 404 : request.headers["if-modified-since"] === modified ? 304 : 200;
        const body = status === 200 ? await readFile(file) : Buffer.alloc(0);
        files.log.push({ path, status, bytes: body.length });
        response.statusCode = status;
        if (modified) response.setHeader("Last-Modified", modified);
        response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    /** @type {FileServer} */
    const files = {
        url: `http://127.0.0.1:${port}${SUB_PATH}`,
        log: [],
        intercept: () => false,
        close: () => {
            server.close();
            server.closeAllConnections();
        },
    };
    return files;
}
