// Compiles NumPy's wheel with Pyodide's own Python, leaving out its tests and the parts that Hard never loads.
// From source, a phone would take seconds over it at every start.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const [wheel, output] = process.argv.slice(2);
const python = await loadPyodide();
python.FS.writeFile("/numpy.whl", readFileSync(wheel));
python.runPython(`
import marshal, re, zipfile
from importlib.util import MAGIC_NUMBER

UNUSED = r"/(tests|testing|f2py|fft|ma|polynomial|char|rec|core|ctypeslib|_examples|_pyinstaller)/|_tests\\.|lapack_lite"
with zipfile.ZipFile("/numpy.whl") as wheel, zipfile.ZipFile("/numpy.zip", "w") as kept:
    for name in sorted(wheel.namelist()):
        if name.startswith("numpy/") and name.endswith((".py", ".so")) and not re.search(UNUSED, name):
            content = wheel.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", optimize=2)
                name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            kept.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(output, python.FS.readFile("/numpy.zip"));
