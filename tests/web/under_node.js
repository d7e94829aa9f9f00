// Runs a game's WebAssembly, the very file that the site has, without a browser and so without a picture.
import { webcrypto } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

// A browser has this global, and Node.js 18 does not.
Object.defineProperty(globalThis, "crypto", { value: webcrypto });

export const BUILD = fileURLToPath(new URL("../../build/web/", import.meta.url));

/**
 * @param {string} path
 * @returns {string[]}
 */
const filesIn = (path) =>
    statSync(BUILD + path).isFile() ? [path] : readdirSync(BUILD + path).flatMap((name) => filesIn(`${path}/${name}`));

/** @param {string} game Gives the paths of its data, within the build's folder. */
export const dataOf = (game) => ["engine", "fonts", game].flatMap((name) => filesIn(`share/ochre/${name}`));

/**
 * @param {string} game
 * @param {string[]} flags
 * @param {Record<string, Uint8Array>} inputs Files by their paths.
 * @returns {Promise<{report: any, files: GameFiles}>}
 */
export async function runUnderNode(game, flags, inputs = {}) {
    const script = readFileSync(`${BUILD}bin/${game}.js`).toString("base64");
    const { default: create } = await import(`data:text/javascript;base64,${script}`);
    /** @type {string[]} */
    const printed = [];
    /** @type {string[]} */
    const errors = [];
    /** @type {Program} */
    const program = await create({
        wasmBinary: readFileSync(`${BUILD}bin/${game}.wasm`),
        locateFile: () => `${game}.wasm`,
        downloads: { ask: () => true, progress: () => ({ done: 0, total: 0 }) },
        print: (/** @type {string} */ line) => printed.push(line),
        printErr: (/** @type {string} */ line) => errors.push(line),
    });
    for (const path of dataOf(game)) {
        program.FS.mkdirTree(dirname(`/ochre/${path}`));
        program.FS.writeFile(`/ochre/${path}`, readFileSync(BUILD + path));
    }
    for (const [path, bytes] of Object.entries(inputs)) program.FS.writeFile(path, bytes);
    program.callMain(["--no-render", "--report", "-", ...flags]);
    if (printed.length === 0) throw new Error(`${game} ${flags.join(" ")}: ${errors.join("\n")}`);
    return { report: JSON.parse(printed.join("\n")), files: program.FS };
}
