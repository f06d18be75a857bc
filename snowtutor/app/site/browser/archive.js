// The files of a part: see `pack` in ../parts.py.

/** @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream fails if it is cut short or changed */
export async function gunzip(stream) {
  const plain = new Response(stream.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer());
}

/**
 * @param {any} FS Emscripten's file system
 * @param {Uint8Array} archive
 */
export function unpack(FS, archive) {
  let at = archive.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, size] of index) {
    FS.writeFile(path, archive.subarray(at, (at += size)), { canOwn: true });
  }
}

/** Pyodide wants its standard library as a zip. Ours comes as files, so it gets one with none. */
export const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));

export const PYTHON_SETTINGS = { PYTHONPATH: "/python", PYTHONDONTWRITEBYTECODE: "1" };
