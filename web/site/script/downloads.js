// Brings a game's files as they are asked for, from the cache or the server. It answers engine/os/download.h.
import { DownloadCache } from "./download_cache.js";
import { transfer } from "./transfer.js";
import { unpack } from "./unpack.js";

/**
 * @typedef {object} Listed A download, as a game's index has it.
 * @property {string} name
 * @property {number} size
 * @property {"start" | "title" | "asked" | "draft"} when Before the program starts, while it does, or once it asks.
 * A draft comes while it starts too, and stands in for the downloads that serve the same files.
 * @property {string[]} serves The files that cannot be read without it.
 *
 * @typedef {Listed & {received: number, needed: boolean, here: boolean, coming?: Promise<void>}} Download
 *
 * @typedef {object} Recipient
 * @property {(files: Map<string, Uint8Array<ArrayBuffer>>) => Promise<void>} install
 * @property {(done: number, total: number) => void} onProgress
 * @property {(detail: string) => Promise<void>} onFailure Settles when it is time to try again.
 */

// Of DownloadUrgency.
const NEEDED = 0;
const WANTED = 1;
const DRAFT = 3;
// What the game can do without is tried again after this long, and nobody is told.
const QUIET_RETRY_MS = 3000;

export class Downloads {
    #cache = new DownloadCache(`ochre downloads ${new URL(".", location.href).pathname}`);
    #recipient;
    /** @type {Download[]} */
    #all;
    /** @type {Map<string, Download[]>} */
    #byFile = new Map();
    /** @type {Download | undefined} Unless all that it stands in for is kept from an earlier visit. */
    #draft;
    /** @type {Download[]} Those that the bar counts. */
    #batch = [];

    /**
     * @param {Listed[]} listed
     * @param {Recipient} recipient
     */
    constructor(listed, recipient) {
        this.#recipient = recipient;
        this.#all = listed.map((entry) => ({ ...entry, received: 0, needed: false, here: false }));
        this.#draft = this.#all.find(({ when }) => when === "draft");
        for (const download of this.#all.filter(({ when }) => when !== "draft"))
            for (const path of download.serves) this.#byFile.set(path, [...(this.#byFile.get(path) ?? []), download]);
        void this.#cache.keepOnly(listed.map(({ name }) => name));
    }

    /** The paths of the files that come as they are asked for. */
    get paths() {
        return [...this.#byFile.keys()];
    }

    /** Asks for all that the title needs, and settles once the program can start. */
    async start() {
        for (const download of this.#all) if (["start", "title"].includes(download.when)) this.#need(download);
        if (this.#draft) await this.#chooseDraft(this.#draft);
        await Promise.all(this.#all.filter(({ when }) => when === "start").map(({ coming }) => coming));
    }

    /** @param {Download} draft */
    async #chooseDraft(draft) {
        const finer = draft.serves.flatMap((path) => this.#byFile.get(path) ?? []);
        const kept = await this.#cache.names();
        if (finer.every(({ name }) => kept.includes(name))) this.#draft = undefined;
        for (const download of this.#draft ? [draft] : finer) this.#need(download);
    }

    /**
     * @param {string} path
     * @param {number} urgency
     */
    ask(path, urgency) {
        const missing = this.#byFile.get(path)?.filter(({ here }) => !here) ?? [];
        if (urgency === DRAFT && missing.length > 0 && this.#draft?.serves.includes(path)) return this.#draft.here;
        for (const download of missing) {
            if (urgency === NEEDED || urgency === DRAFT) this.#need(download);
            if (urgency === WANTED && !this.#isAwaited()) download.coming ??= this.#bring(download);
        }
        return missing.length === 0;
    }

    progress() {
        return {
            done: this.#batch.reduce((sum, { received }) => sum + received, 0),
            total: this.#batch.reduce((sum, { size }) => sum + size, 0),
        };
    }

    #isAwaited() {
        return this.#batch.some(({ here }) => !here);
    }

    /** @param {Download} download */
    #need(download) {
        if (download.needed) return;
        if (!this.#isAwaited()) this.#batch = [];
        this.#batch.push(download);
        download.needed = true;
        download.coming ??= this.#bring(download);
    }

    /**
     * @param {Download} download
     * @param {number} bytes
     */
    #note(download, bytes) {
        download.received = Math.min(bytes, download.size);
        const { done, total } = this.progress();
        this.#recipient.onProgress(done, total);
    }

    /** @param {Download} download */
    async #bring(download) {
        const kept = await this.#cache.get(download.name);
        let files = kept && (await unpack(kept).catch(() => undefined));
        // What a name stands for never changes, so any copy will do, unless that one has just failed.
        for (let tries = 0; !files; tries++) {
            try {
                files = await this.#fetch(download, tries === 0 ? "force-cache" : "reload");
            } catch (error) {
                this.#note(download, 0);
                await (download.needed
                    ? this.#recipient.onFailure(`${download.name}: ${/** @type {Error} */ (error).message}`)
                    : new Promise((resolve) => setTimeout(resolve, QUIET_RETRY_MS)));
            }
        }
        this.#note(download, download.size);
        // A draft must not be written over the real thing.
        if (download !== this.#draft && this.#draft?.serves.some((path) => files.has(path))) await this.#draft.coming;
        await this.#recipient.install(files);
        download.here = true;
    }

    /**
     * @param {Download} download
     * @param {RequestCache} cache
     */
    async #fetch(download, cache) {
        const priority = download.needed ? "high" : "low";
        const packed = await transfer(`data/${download.name}`, { cache, priority }, (bytes) =>
            this.#note(download, bytes),
        );
        const files = await unpack(packed).catch((cause) => {
            throw new Error("it came damaged", { cause });
        });
        this.#cache.put(download.name, packed);
        return files;
    }
}
