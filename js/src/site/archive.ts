// Reading the site's Python, which serverless/archive.py writes as a zip file with no compression.

const FILE_HEADER = 0x04034b50;
const HEADER_BYTES = 30;

/** The path and contents of each file. The contents are not copied. */
export function* filesIn(archive: ArrayBuffer): Generator<[string, Uint8Array]> {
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
