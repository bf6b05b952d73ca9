- id: evolve-scan
  name: Scan agent skills
  description: Stop a commit that has a skill which Evolve would hold or reject.
  entry: evolve scan
  args: [.]
  language: python
  # A skill is judged as a whole folder, and any file may belong to one.
  pass_filenames: false
  always_run: true
