// What is fetched, and when: on a first visit, on a second, after a failure, and once the site has changed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { serveFiles } from "./file_server.js";
import { browserTest, CHEAP, choose, moveTo, plain, ROOT, SITE, until } from "./harness.js";
import { atTitle, explanation, settle } from "./player.js";
import { scratchFile } from "./scratch.js";
import { downloadsOf } from "./site_index.js";

/** @typedef {import("./file_server.js").FileServer} FileServer */
/** @typedef {import("playwright-core").Page} Page */

const MB = 1e6;

/** @param {FileServer} server */
const bytesSent = ({ log }) => log.reduce((sum, { bytes }) => sum + bytes, 0);

/**
 * The groups of files that it has been asked for.
 * @param {FileServer} server
 */
const groupsSent = ({ log }) => log.flatMap(({ path }) => /\/data\/(\w+)\./.exec(path)?.[1] ?? []).sort();

/**
 * Sees the title answer while the server withholds whatever the index leaves to be asked for.
 * @param {import("./harness.js").Visit} visit
 * @param {FileServer} server
 * @param {string} game
 * @param {(page: Page) => Promise<void>} meanwhile
 */
async function reachTitle(visit, server, game, meanwhile = async () => {}) {
    const later = downloadsOf(SITE, game).filter(({ when }) => when === "asked");
    /** @type {string[]} */
    const withheld = [];
    const { intercept } = server;
    server.intercept = (path, response) => {
        if (!later.some(({ name }) => path.endsWith(name))) return intercept(path, response);
        withheld.push(path);
        return Boolean(response.writeHead(503).end());
    };
    const page = await visit.open(plain(`${server.url}${game}/?${CHEAP}`));
    await meanwhile(page);
    const trouble = page.getByRole("alertdialog");
    await until(page, (now) => now.menu || withheld.some((path) => !/sounds|music_menu/.test(path)));
    assert.deepEqual(withheld.filter((path) => !/sounds|music_menu/.test(path)), [], "see TITLE in web/packer/plan.py");
    await settle(page);
    await moveTo(page, "Replays");
    assert.ok(await trouble.isHidden(), "the game goes on without its sound");
    server.intercept = () => false;
    return { page, title: bytesSent(server) };
}

/**
 * Goes on until the round's own music has been stored, which is the last thing.
 * @param {Page} page
 * @param {FileServer} server
 * @param {string} entry
 * @param {string[]} music
 */
async function reachRound(page, server, entry, music = ["music_play", "music_rise"]) {
    await choose(page, entry);
    const heard = ["sounds", "music_menu", ...music];
    await until(page, (now) => now.screen !== "menu" && heard.every((group) => groupsSent(server).includes(group)));
    for (let frames = 0; (await namesKept(page)).length < new Set(groupsSent(server)).size; frames++) {
        assert.ok(frames < 50, "not all that came is kept");
        await settle(page);
    }
    return bytesSent(server);
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
const namesKept = (page) =>
    page.evaluate(async () => {
        /** @param {IDBRequest} request */
        const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await outcome(indexedDB.open(`ochre downloads ${location.pathname}`));
        return outcome(database.transaction("downloads").objectStore("downloads").getAllKeys());
    });

browserTest("Deserter starts within its bytes, retries what failed, and keeps what came", async (visit, t) => {
    const { server, context } = visit;
    visit.allow(/status of 503|net::ERR_/);
    let broken = true;
    server.intercept = (path, response) => {
        if (broken && path.includes("/gun.")) return Boolean(response.end("<p>Sign in to this network</p>"));
        if (!broken || !path.includes("/drafts.")) return false;
        response.writeHead(200, { "Content-Length": 1000 }).write("half", () => response.destroy());
        return true;
    };
    const { page, title } = await reachTitle(visit, server, "deserter", async (page) => {
        assert.match(await explanation(page, "A download failed"), /gun.*came damaged|drafts.*connection broke/);
        await until(page, (now) => now.screen === "loading");
        broken = false;
        await page.getByRole("button", { name: "Try again" }).click();
    });
    await choose(page, "The Getaway");
    await until(page, (now) => now.menu?.heading === "The Getaway");
    await settle(page);
    const round = await reachRound(page, server, "Start a run", ["music_proving"]);
    t.diagnostic(`${title} bytes to the title, and ${round} to the first round`);
    assert.ok(title <= 5 * MB && round <= 12 * MB);
    assert.deepEqual(groupsSent(server), [...new Set(groupsSent(server))], "nothing came twice");

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    server.log.length = 0;
    await page.reload();
    await atTitle(page);
    assert.deepEqual(groupsSent(server).filter((group) => !/sounds|music/.test(group)), []);
});

/**
 * A build folder of the test's own, whose site was published long ago, so that a browser trusts its copies.
 * @param {import("node:test").TestContext} t
 */
function copyBuild(t) {
    const build = dirname(scratchFile(t, "build", ""));
    for (const folder of ["site", "packed", "pages"])
        fs.cpSync(join(SITE, "..", folder), join(build, folder), { recursive: true });
    for (const folder of ["bin", "share"]) fs.symlinkSync(join(SITE, "..", folder), join(build, folder));
    for (const path of fs.readdirSync(join(build, "site"), { recursive: true, encoding: "utf8" }))
        fs.utimesSync(join(build, "site", path), 1e9, 1e9);
    return build;
}

/**
 * Changes a script and the rules, and publishes the site again.
 * @param {string} build
 */
function publishChanges(build) {
    fs.mkdirSync(join(build, "pages/script"));
    const script = fs.readFileSync(`${ROOT}web/site/script/unpack.js`, "utf8");
    fs.writeFileSync(join(build, "pages/script/unpack.js"), `${script}document.title = "Changed";\n`);
    fs.unlinkSync(join(build, "share"));
    execFileSync("cp", ["-RL", join(SITE, "../share"), join(build, "share")]);
    fs.appendFileSync(join(build, "share/ochre/flagcap/rules.dat"), "# Changed\n");
    execFileSync(`${ROOT}web/make-site`, [build]);
}

browserTest("Flagcap starts within its bytes, and later fetches only what has changed", async (visit, t) => {
    visit.allow(/status of 503/);
    const build = copyBuild(t);
    const server = await serveFiles(join(build, "site"));
    t.after(server.close);
    const address = plain(`${server.url}flagcap/?${CHEAP}`);
    const { page: firstPage, title } = await reachTitle(visit, server, "flagcap");
    let page = firstPage;
    const round = await reachRound(page, server, "Quick match");
    t.diagnostic(`${title} bytes to the title, and ${round} to the first round`);
    assert.ok(title <= 5 * MB && round <= 8 * MB);
    const first = await namesKept(page);

    const visitAgain = async () => {
        await page.close();
        server.log.length = 0;
        page = await visit.open(address);
        await page.waitForFunction(() => window.ochre?.report()?.menu);
    };
    await visitAgain();
    assert.deepEqual(server.log[0], { path: "flagcap/index.json", status: 304, bytes: 0 });
    assert.deepEqual([groupsSent(server), bytesSent(server)], [[], 0]);

    await page.close();
    publishChanges(build);
    await visitAgain();
    assert.equal(await page.title(), "Changed");
    assert.deepEqual(groupsSent(server), ["text"]);
    assert.ok(bytesSent(server) < 0.1 * MB);
    const gone = first.filter((name) => !downloadsOf(join(build, "site"), "flagcap").some((now) => now.name === name));
    const kept = await namesKept(page);
    assert.deepEqual(first.filter((name) => !kept.includes(name)), gone);
    assert.equal(gone.length, 1);
});

browserTest("a page whose site has changed under it reloads, but never in a loop", async ({ server, open, allow }) => {
    allow(/status of 404/);
    const index = JSON.parse(fs.readFileSync(join(SITE, "flagcap/index.json"), "utf8"));
    let served = { ...index, downloads: [{ ...index.downloads[0], name: "gone.bin" }] };
    server.intercept = (path, response) => path.endsWith("index.json") && Boolean(response.end(JSON.stringify(served)));
    const page = await open("flagcap/");
    assert.match(await explanation(page, "A download failed"), /gone.bin: the server answered 404/);
    served = { ...index, page: "another" };
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByText("it belongs to another version").waitFor();
    assert.equal(server.log.filter(({ path }) => path.endsWith("index.html")).length, 2);
});
