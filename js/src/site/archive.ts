// Unpacking the site's Python, which serverless/archive.py writes as a zip file with no compression.

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, contents: Uint8Array, options: { canOwn: boolean }): void;
}

export const FOLDER = "/python";
const FILE_HEADER = 0x04034b50;
const HEADER_BYTES = 30;

/** Python imports from files much sooner than from a zip, where it reads each module twice. */
export function unpack(archive: ArrayBuffer, disk: FileSystem) {
  const made = new Set<string>();
  for (const [name, contents] of filesIn(archive)) {
    const path = `${FOLDER}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) disk.mkdirTree(parent);
    made.add(parent);
    disk.writeFile(path, contents, { canOwn: true });
  }
}

/** The path and contents of each file. The contents are not copied. */
function* filesIn(archive: ArrayBuffer): Generator<[string, Uint8Array]> {
  const [numbers, decoder] = [new DataView(archive), new TextDecoder()];
  let at = 0;
  while (numbers.getUint32(at, true) === FILE_HEADER) {
    const path = new Uint8Array(archive, at + HEADER_BYTES, numbers.getUint16(at + 26, true));
    const start = path.byteOffset + path.length + numbers.getUint16(at + 28, true);
    const contents = new Uint8Array(archive, start, numbers.getUint32(at + 18, true));
    yield [decoder.decode(path), contents];
    at = start + contents.length;
  }
}
