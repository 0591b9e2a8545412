# What PyInstaller must be told, because no import statement shows it. build.py runs this file.
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from triplea_gen.formats.render.templates import COMPILED_PACKAGE
from triplea_gen.system.cache import VERSION_FILES

# The cache of pictures and the compiled templates are keyed by our source and the libraries' version files.
data = collect_data_files("triplea_gen", include_py_files=True, excludes=["**/*.pyc"])
for library, file in VERSION_FILES.items():
    data += collect_data_files(library, include_py_files=True, includes=[file])
data += collect_data_files("fontpkg_noto_sans", excludes=["**/*Italic*"])
data += collect_data_files("xmlschema")
data += copy_metadata("triplea-gen", recursive=True)  # Each library's licence is among its metadata.

found = Analysis(
    ["launcher.py"],
    datas=data,
    hiddenimports=[
        *collect_submodules("triplea_gen"),
        *collect_submodules(COMPILED_PACKAGE),
        *collect_submodules("shellingham"),  # --install-completion loads the one for this system by name.
        "fontpkg_noto_sans",
    ],
    excludes=["pytest", "readline", "setuptools", "tkinter"],
)
# A folder starts at once. A single file would unpack itself for every command and every worker.
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="triplea-gen", upx=False)
COLLECT(program, found.binaries, found.datas, name="triplea-gen", upx=False)
