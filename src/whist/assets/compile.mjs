// Compiles the Python files of zip archives with Pyodide's own Python, since bytecode depends on the version.
// From source, a phone would spend seconds compiling them when it starts.
// Its argument is a JSON list of archives, each with a `source` path, a `target` path and a `skip` pattern.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide();
const compileArchive = python.runPython(`
import marshal, re, zipfile
from importlib.util import MAGIC_NUMBER

def compile_archive(skip):
    with zipfile.ZipFile("/source.zip") as source, zipfile.ZipFile("/target.zip", "w") as target:
        for name in sorted(source.namelist()):
            if name.endswith("/") or (skip and re.search(skip, name)):
                continue
            content = source.read(name)
            if name.endswith(".py"):
                # Docstrings and asserts are dropped, except from the packages that rely on them.
                code = compile(content, name, "exec", optimize=0 if re.match("_?pyodide|whist", name) else 2)
                name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            packing = zipfile.ZIP_STORED if name.endswith(".npz") else zipfile.ZIP_DEFLATED
            target.writestr(zipfile.ZipInfo(name), content, packing, 9)

compile_archive
`);
for (const { source, target, skip } of JSON.parse(process.argv[2])) {
  python.FS.writeFile("/source.zip", readFileSync(source));
  compileArchive(skip);
  writeFileSync(target, python.FS.readFile("/target.zip"));
}
