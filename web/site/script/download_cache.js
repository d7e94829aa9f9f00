// Keeps downloads between visits. A plain http page has no Cache API, and the browser's own cache promises nothing.
// Where storage is refused or full, nothing is kept and nothing fails.

const STORE = "downloads";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @param {string} name */
async function openDatabase(name) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await outcome(request);
    database.onversionchange = () => database.close();
    return database;
}

export class DownloadCache {
    #database;

    /** @param {string} name One for each game of each site. */
    constructor(name) {
        this.#database = openDatabase(name).catch(() => undefined);
    }

    /**
     * @template T
     * @param {IDBTransactionMode} mode
     * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
     */
    async #use(mode, ask) {
        try {
            const database = await this.#database;
            return database && (await outcome(ask(database.transaction(STORE, mode).objectStore(STORE))));
        } catch {
            return undefined;
        }
    }

    /**
     * @param {string} name
     * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
     */
    get(name) {
        return this.#use("readonly", (store) => store.get(name));
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    put(name, bytes) {
        void this.#use("readwrite", (store) => store.put(bytes, name));
    }

    async names() {
        return ((await this.#use("readonly", (store) => store.getAllKeys())) ?? []).map(String);
    }

    /** @param {string[]} names */
    async keepOnly(names) {
        for (const name of await this.names())
            if (!names.includes(name)) void this.#use("readwrite", (store) => store.delete(name));
    }
}
