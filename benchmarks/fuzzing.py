"""Coverage-guided fuzzing of one reader. A crash leaves its input in the working directory.

pip install atheris
python -m benchmarks.fuzzing transcript|skill|plugin [SECONDS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["evolve", "evolve_policies"]):
    import evolve.exchange.exchange
    import evolve.ingest.pipeline
    import evolve.ingest.readers
    from evolve.model.actors import Actor
    from tests.fuzz.targets import SEEDS, TOKENS


def main(name: str, seconds: str = "600") -> None:
    target = next(target for target in SEEDS if target.__name__ == name)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "corpus").mkdir()
        for number, seed in enumerate(SEEDS[target]):
            (folder / "corpus" / str(number)).write_bytes(seed)
        words = ("".join(f"\\x{byte:02x}" for byte in token) for token in TOKENS)
        (folder / "words").write_text("".join(f'"{word}"\n' for word in words))
        evolver = evolve.Evolver.open(folder / "home", actor=Actor.person("benchmark"))
        evolver.learn()
        options = [f"{folder}/corpus", f"-dict={folder}/words", f"-max_total_time={seconds}", "-timeout=30"]
        atheris.Setup([sys.argv[0], *options], lambda data: target(evolver, folder, data))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
