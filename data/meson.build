subdir('icons')
subdir('po')

desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: 'po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

# The validators are looked up when the tests run: a build does without them, and a test fails.
test(
  'desktop-file',
  find_program('env'),
  args: ['desktop-file-validate', desktop_file],
  suite: 'data',
)

test(
  'metainfo',
  find_program(meson.project_source_root() / 'tests' / 'support' / 'validate-metainfo'),
  args: metainfo_file,
  suite: 'data',
)

# The compiled copy lets the program run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: application_id + '.gschema.xml')
install_data(
  application_id + '.gschema.xml',
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: 'po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

# The window has the packs built in. These copies are for the command line.
install_subdir(
  'packs',
  install_dir: get_option('datadir') / meson.project_name(),
)

install_man('man' / 'knightshift.6', 'man' / 'knightshift-cli.1')

install_data(
  'completions' / 'knightshift-cli.bash',
  rename: 'knightshift-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
