// Has Pyodide itself compile the site's Python, which would otherwise be done at every visit.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const files = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(files, "pyodide.mjs")));
// Bytecode keeps its line numbers. Columns are of no use without the source, and are bulky.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: join(files, "python.zip"), env });
pyodide.mountNodeFS("/site", files);
pyodide.runPython(`
import sys, zipfile
zipfile.ZipFile("/site/python.zip").extractall("/python")
sys.path.insert(0, "/python")  # msgspec is compiled code, which cannot be imported from a zip.
from lore_widgets.serverless.precompile import precompile
precompile("/site/python.zip")
`);
