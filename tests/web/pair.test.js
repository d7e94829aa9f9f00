// Two gunners: a desktop's host, and a friend in a browser on a poor link. OCHRE_BIN is as in online.test.js.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { browserTest, CHEAP, ROOT, until } from "./harness.js";
import { scratchFile } from "./scratch.js";
import { slowLinkTo } from "./slow_link.js";

const BIN = process.env.OCHRE_BIN ?? `${ROOT}build/gcc/bin`;
const STAGE = `[stage]\ntitle = Short\nlook = dunes\nseconds = 90
[road in]\npoint = 0 100\nspeed = 20\npoint = 0 0\ngate = 8 30 left 25\nnext = out\nreserves = 0: 4: 4 raiders ahead
[road out]\npoint = 0 -50\nwormhole = short\n`;

browserTest("a link leads to Deserter's second gun, and from stage to stage with the desktop", async (visit, t) => {
    const home = dirname(scratchFile(t, "rules.dat", "[getaway]\nfirst_stage = short\n"));
    mkdirSync(`${home}/stages`);
    writeFileSync(`${home}/stages/short.stage`, STAGE);
    const flags = ["--host", "--play", "--listen=127.0.0.1:0", "--no-render", "--seconds=900", "--autopilot"];
    const host = spawn(`${BIN}/deserter`, [...flags, `--data=${home}`, "--set=name=Ada"], {
        env: { HOME: home },
        stdio: ["ignore", "pipe", "ignore"],
    });
    t.after(() => host.kill());
    const [line] = await once(createInterface(host.stdout), "line");
    const invitation = new URL(line.replace("invitation: ", ""));
    invitation.port = String(await slowLinkTo(t, Number(invitation.port)));
    invitation.search = `?play&autopilot&${CHEAP}`;

    const page = await visit.open(invitation.href);
    const playing = await until(page, (now) => now.screen === "playing" && now.net && now.ticks > 0);
    assert.deepEqual([playing.net.carrier, playing.net.seat], ["websocket", 1]);
    assert.equal(playing.deserter.gunners[0].name, "Ada");
    const { deserter } = await until(page, (now) => now.result === "won" && now.deserter.gunners[1].kills > 0);
    const next = await until(page, (now) => now.screen === "playing" && now.deserter.level > deserter.level);
    assert.ok(next.deserter.score >= deserter.score && next.deserter.upgrades.length > deserter.upgrades.length);
    assert.deepEqual([next.net.reconnects, next.warnings], [0, []]);
});
