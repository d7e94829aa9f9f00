// How soon the games start in a browser, on a slow line. bench/web runs it, and docs/web.md explains its table.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { serveFiles } from "../tests/web/file_server.js";
import { CHEAP, launch, plain, ROOT, SITE } from "../tests/web/harness.js";

const BYTES_A_SECOND = 20e6 / 8;
const ROUND_TRIP_MS = 30;
const RUNS = Number(process.argv[2] ?? 3);

// Each is a condition on the report.
const TITLE = 'now.screen === "menu"';
const ROUND = '["opening", "briefing", "playing"].includes(now.screen)';
const MATCH = 'now.screen === "playing" && now.ticks > 0';

/**
 * Runs in each page. It gives the game cheap settings, which an invitation cannot carry.
 * @param {string} cheap
 */
function drawCheaply(cheap) {
    if (/\/(flagcap|deserter)\/$/.test(location.pathname))
        history.replaceState(null, "", `?${cheap}&${location.search.slice(1)}${location.hash}`);
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} address
 * @param {string} goal
 * @returns {Promise<number[]>} A row's figures.
 */
async function measure(context, address, goal) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: ROUND_TRIP_MS,
        downloadThroughput: BYTES_A_SECOND,
        uploadThroughput: BYTES_A_SECOND / 4,
    });
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const awaited = new Set();
    let [bytes, firstAsked, lastCame, opened] = [0, 0, 0, 0];
    session.on("Network.requestWillBeSent", ({ requestId, request, timestamp, wallTime }) => {
        if (!opened) [firstAsked, opened] = [timestamp, wallTime];
        if (/^http/.test(request.url) && !/\/data\/(sounds|music)/.test(request.url)) awaited.add(requestId);
    });
    session.on("Network.loadingFinished", ({ requestId, timestamp, encodedDataLength }) => {
        if (awaited.has(requestId)) [bytes, lastCame] = [bytes + encodedDataLength, Math.max(lastCame, timestamp)];
    });
    await page.goto(address, { waitUntil: "commit" });
    const check = `((now) => now && ${goal} && Date.now())(window.ochre?.report())`;
    const reached = Number(await (await page.waitForFunction(check, null, { timeout: 300_000 })).jsonValue());
    const { metrics } = await session.send("Performance.getMetrics");
    await page.close();
    const processor = metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    return [bytes / 1e6, bytes / BYTES_A_SECOND, lastCame - firstAsked, processor, reached / 1000 - opened];
}

/**
 * Visits addresses one after another with one new profile, and prints the median of each figure.
 * @param {[name: string, address: string, goal: string][]} visits
 */
async function printRows(visits) {
    /** @type {number[][][]} */
    const rows = visits.map(() => []);
    for (let run = 0; run < RUNS; run++) {
        const browser = await launch();
        const context = await browser.newContext({ viewport: { width: 480, height: 270 } });
        await context.addInitScript(drawCheaply, CHEAP);
        for (const [i, [, address, goal]] of visits.entries()) rows[i].push(await measure(context, address, goal));
        await browser.close();
    }
    for (const [i, runs] of rows.entries()) {
        const medians = runs[0].map((_, column) => runs.map((run) => run[column]).sort((a, b) => a - b)[RUNS >> 1]);
        console.log(`| ${visits[i][0]} | ${medians.map((figure) => figure.toFixed(2)).join(" | ")} |`);
    }
}

console.log("| To | MB | On the line, s | Last byte at, s | Page's processor, s | In all, s |");
console.log("|---|---|---|---|---|---|");
const server = await serveFiles(SITE);
for (const game of ["Flagcap", "Deserter"]) {
    const address = plain(`${server.url}${game.toLowerCase()}/`);
    await printRows([[`${game}'s title`, address, TITLE], ["The same, on a second visit", address, TITLE]]);
    await printRows([[`${game}'s first round`, `${address}?play`, ROUND]]);
}
await printRows([["The Getaway's first stage", plain(`${server.url}deserter/?play&set=mode=getaway`), ROUND]]);
server.close();

const home = mkdtempSync(join(tmpdir(), "ochre-"));
const flags = ["--host", "--no-render", "--play", "--seconds=3600", "--listen=127.0.0.1:0", "--set=map=harbour",
    "--set=public_address=ochre.test", "--set=captures_to_win=10", "--set=team_size=5"];
const host = spawn(`${ROOT}build/gcc/bin/flagcap`, flags,
    { env: { HOME: home }, stdio: ["ignore", "pipe", "inherit"] });
try {
    const [line] = await once(createInterface(host.stdout), "line");
    await printRows([["A match on another map, by invitation", line.replace("invitation: ", ""), MATCH]]);
} finally {
    host.kill();
    await once(host, "exit");
    rmSync(home, { recursive: true });
}
