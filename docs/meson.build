# Debian installs Python-Markdown for the system's Python, which need not be the first on the path.
python = find_program('/usr/bin/python3', 'python3')
if run_command(python, '-c', 'import markdown', check: false).returncode() != 0
  error('The manual needs Python-Markdown (python3-markdown) for ' + python.full_path())
endif

manual = custom_target(
  input: [
    'make-manual.py',
    'manual.css',
    'rules.md',
    'editing.md',
    'inventing.md',
    'playing.md',
    'sharing.md',
    'analysis.md',
    'generator.md',
    'accessibility.md',
    'format.md',
    'cli.md',
    'judging.md',
    'installing.md',
    'performance.md',
    'architecture.md',
  ],
  output: 'manual.html',
  depfile: 'manual.d',
  command: [python, '@INPUT@', '--output', '@OUTPUT@', '--depfile', '@DEPFILE@'],
  install: true,
  install_dir: get_option('datadir') / meson.project_name(),
)
