# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: same-bytes.py BRRES BRRES.EXE FOLDER IMAGE SCENE FILE...

Does the same jobs on each file with `brres` and, through Wine, with `brres.exe`. The two must
give the same exit status, print the same and write the same bytes. It works in FOLDER.
"""

import json
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OUTPUT = "résultat"
Outcome = tuple[int, bytes, bytes, bytes | None]


def run(program: list[str], words: list[str], folder: Path) -> Outcome:
    done = subprocess.run(program + words, cwd=folder, capture_output=True, check=False)
    output = folder / OUTPUT
    written = output.read_bytes() if output.exists() else None
    output.unlink(missing_ok=True)
    return done.returncode, done.stdout, done.stderr, written


def list_jobs(brres: str, file: Path, image: str, scene: str) -> Iterator[tuple[str, list[str]]]:
    yield "list", ["list", file.name]
    yield "check", ["check", file.name]
    listed = subprocess.run([brres, "list", "--json", file], capture_output=True, check=False)
    groups = [row["path"] for row in json.loads(listed.stdout or "[]") if row["entries"]]
    edit = ["--force", "--alone", "-o", OUTPUT]
    if groups:
        yield "rename", ["rename", file.name, f"{groups[-1]}/@1", "Renamed", *edit]
    for group in [path for path in groups if path.endswith("Textures(NW4R)")][:1]:
        yield "texture swap", ["replace", file.name, f"{group}/@1", "--from", image, *edit]
    for group in [path for path in groups if path.endswith("(NW4R)")][:1]:
        models = group[: group.rfind("/") + 1] + "3DModels(NW4R)"
        yield "model import", ["add", file.name, models, "Imported", "--from", scene, *edit]


def compare(file: Path) -> list[tuple[str, str]]:
    """Each job's name, with "done", "refused alike" or "different"."""
    brres, exe, top, image, scene = sys.argv[1:6]
    folder = Path(top) / file.name
    folder.mkdir(parents=True)
    for source in (file, Path(image), Path(scene)):
        shutil.copy(source, folder)
    verdicts = []
    for job, words in list_jobs(brres, file, Path(image).name, Path(scene).name):
        here, there = run([brres], words, folder), run(["wine", exe], words, folder)
        if here != there:
            print(f"{file.name}: {job} differs:", here[:3], there[:3], sep="\n  ", flush=True)
        verdicts.append(
            (job, "different" if here != there else "refused alike" if here[0] > 1 else "done")
        )
    shutil.rmtree(folder)
    return verdicts


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        counts = Counter(sum(pool.map(compare, map(Path, sys.argv[6:])), []))
    for (name, verdict), count in sorted(counts.items()):
        print(f"{name}: {count} {verdict}")
    is_same = all(verdict != "different" for _, verdict in counts)
    sys.exit(0 if is_same and all(counts[name, "done"] for name, _ in counts) else 1)
