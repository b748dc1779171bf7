// Writes a .pyc beside each module in a folder, with the Python that the page will run.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", process.argv[2]);
const compiled = pyodide.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

compile_dir("/source", ddir="", legacy=True, quiet=1, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
`);
process.exitCode = compiled ? 0 : 1;
