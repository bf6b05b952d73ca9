goal: Turn a developer's note into a changelog line in the house style.
executor: python changelog.py {skill}
sources:
  - folder: samples
