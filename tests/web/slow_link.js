// A relay on loopback that makes a connection as slow as a poor link would.
import { once } from "node:events";
import { connect, createServer } from "node:net";

// Link A of docs/netcode.md. A stream loses nothing, but stalls until what was lost has been sent again.
const [DELAY_MS, JITTER_MS, LOSS, STALL_MS] = [75, 5, 0.05, 220];

/**
 * @param {import("node:net").Socket} from
 * @param {import("node:net").Socket} to
 */
function relay(from, to) {
    let [queue, count] = [Promise.resolve(), 0];
    /** @param {() => unknown} act */
    const later = (act) => {
        const lost = ++count % (1 / LOSS) === 0;
        const due = performance.now() + DELAY_MS + JITTER_MS * Math.sin(count) + (lost ? STALL_MS : 0);
        queue = queue.then(async () => {
            if (due > performance.now()) await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
            act();
        });
    };
    from.setNoDelay().on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end())).on("error", () => {});
}

/**
 * @param {import("node:test").TestContext} t
 * @param {number} port On 127.0.0.1.
 * @returns {Promise<number>} The port that leads there.
 */
export async function slowLinkTo(t, port) {
    const server = createServer((near) => {
        const far = connect(port, "127.0.0.1");
        t.after(() => [near, far].forEach((socket) => socket.destroy()));
        relay(near, far);
        relay(far, near);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => void server.close());
    return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}
