# SPDX-License-Identifier: GPL-3.0-or-later

"""Lists what in src/ goes against the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"
MAX_FILES = 22  # in one folder, headers included

# The layers that each may include.
USES: dict[str, list[str]] = {
    "engine": [],
    "base": ["engine"],
    "format": ["engine", "base"],
    "model": ["engine", "base", "format"],
    "draw": ["engine", "base"],
    "view": ["engine", "base", "model", "draw"],
    "cli": ["engine", "base", "model"],
}

# The subfolders of each layer. Each may include only those before it. The files at the top of a
# layer tie its subfolders together, so they may include any, and any may include them.
SUBFOLDERS = {
    "base": "system",
    "format": """compress gx image gx/texels brres/subfile brres/splice brres brres/mdl0
        brres/mdl0/edit brres/mdl0/skeleton brres/animation brres/mdl0/geometry
        brres/playback brres/tex0
        exchange exchange/read exchange/motion exchange/write exchange/strips
        exchange/build container check""",
    "model": """snapshot games references document textures preview shading
        exchange edit edit/entries
        edit/repair edit/bones edit/textures edit/textures/bulk edit/games
        edit/materials edit/objects edit/user-data
        edit/animations edit/motion edit/models properties
        properties/materials properties/objects properties/animations command scene scene/posing
        inspect/notes inspect inspect/diff
        size index project teach teach/lessons""",
    "draw": "layout viewport paint export",
    "view": """state widgets widgets/dialogs actions/file actions properties tree learn bytes
        animation scene/camera scene/gl scene/posing scene
        bones textures textures/edit games
        materials objects
        exchange timeline project sidebar inspector panel""",
}

ISO_C = r"assert|ctype|errno|float|inttypes|limits|math|std(arg|bool|def|int|io|lib)|string"
GOBJECT = r"glib-object|gobject|gio"
PAINTING = r"cairo|pango"
WIDGETS = r"gtk|gdk|atk|epoxy"
FORBIDDEN_LIBRARIES = {
    "engine": rf"(?!({ISO_C})\.h)",
    "base": f"{GOBJECT}|{PAINTING}|{WIDGETS}",
    "format": f"{GOBJECT}|{PAINTING}|{WIDGETS}",
    "model": f"{PAINTING}|{WIDGETS}",
    "draw": WIDGETS,
    "cli": f"{PAINTING}|{WIDGETS}",
}

SYSTEM_CALL = re.compile(
    r"<(unistd|fcntl|signal|dirent|sys/\w+|glib/gstdio)\.h>|\b(realpath|fopen|g_dir_open|"
    r"g_file_test|g_file_[gs]et_contents\w*|g_file_read_link|g_mkdir\w*) \("
)


def locate(path: str) -> tuple[str, str]:
    """The layer and the subfolder of a path that counts from src/."""
    layer, _, subfolder = str(Path(path).parent).partition("/")
    return layer, subfolder


def judge_include(source: str, header: str) -> str | None:
    if ".." in header:
        return "a path with .. could lead anywhere"
    (layer, folder), (other_layer, other_folder) = locate(source), locate(header)
    if other_layer == ".":
        return None
    if other_layer != layer:
        return None if other_layer in USES[layer] else f"{layer} may not use {other_layer}"
    order = SUBFOLDERS.get(layer, "").split()
    if folder in order and other_folder in order:
        if order.index(other_folder) > order.index(folder):
            return f"{folder} comes before {other_folder}"
    if folder.startswith(("gx", "image")) and header == "format/part.h":
        return f"{folder} knows nothing of files"
    return None


def judge_line(source: str, line: str) -> str | None:
    layer, _ = locate(source)
    if layer != "base" and SYSTEM_CALL.search(line):
        return "calls to the system belong in base"
    if own := re.match(r'\s*#\s*include\s*"(.+?)"', line):
        return judge_include(source, own[1])
    library = re.match(r"\s*#\s*include\s*<(.+?)>", line)
    if library and layer in FORBIDDEN_LIBRARIES:
        if re.match(FORBIDDEN_LIBRARIES[layer], library[1]):
            return f"{layer} may not use this library"
    return None


def find_faults() -> Iterator[str]:
    files = sorted(SOURCES.rglob("*.[ch]"))
    for folder in sorted({file.parent for file in files}):
        layer, subfolder = locate(str((folder / "file").relative_to(SOURCES)))
        if subfolder and subfolder not in SUBFOLDERS.get(layer, "").split():
            yield f"src/{layer}/{subfolder}: give this folder a place in {Path(__file__).name}"
        if (count := sum(file.parent == folder for file in files)) > MAX_FILES:
            yield f"src/{layer}/{subfolder}: {count} files are too many to find one's way in"
    for file in files:
        source = str(file.relative_to(SOURCES))
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if fault := judge_line(source, line):
                yield f"src/{source}:{number}: {line.strip()}: {fault}"


if __name__ == "__main__":
    faults = list(find_faults())
    print(*faults, sep="\n", end="\n" if faults else "")
    sys.exit(1 if faults else 0)
