// Gives the program the browser's storage, downloads and file dialog.
"use strict";

// Go can catch what a call throws, but not what reading a property does.
function vivariumStore(name) {
  return window[name];
}

// The times have a table of their own, so that listing reads no data.
window.vivariumDatabase = {
  async open() {
    const request = indexedDB.open("vivarium", 1);
    request.onupgradeneeded = () => ["data", "times"].forEach((table) => request.result.createObjectStore(table));
    const connection = await new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    connection.onversionchange = () => connection.close();
    this.connection = connection;
  },

  // transact commits at once, so that it may finish even as the page closes. It
  // gives the requests' results only when the whole transaction has succeeded.
  async transact(mode, ask) {
    const begin = () => this.connection.transaction(["data", "times"], mode, { durability: "strict" });
    let transaction;
    try {
      transaction = begin();
    } catch {
      // The browser closes a connection when it clears storage, or puts a tab to sleep.
      await this.open();
      transaction = begin();
    }
    return new Promise((resolve, reject) => {
      const requests = ask(transaction.objectStore("data"), transaction.objectStore("times"));
      transaction.oncomplete = () => resolve(requests.map((request) => request.result));
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
  },

  get(key) {
    return this.transact("readonly", (data) => [data.get(key)]);
  },

  put(key, bytes, time) {
    return this.transact("readwrite", (data, times) => [data.put(bytes, key), times.put(time, key)]);
  },

  remove(key) {
    return this.transact("readwrite", (data, times) => [data.delete(key), times.delete(key)]);
  },

  list() {
    return this.transact("readonly", (_, times) => [times.getAllKeys(), times.getAll()]);
  },
};

function vivariumDownload(name, bytes) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

// It is held here, or it could be collected while its dialog is open.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

function vivariumChoose(chosen) {
  chooser.value = "";
  chooser.onchange = () => chooser.files.length && chosen(chooser.files[0]);
  chooser.click();
}

function vivariumInFrame() {
  return top !== self;
}
