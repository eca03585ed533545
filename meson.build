project(
  'knightshift',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.knightshift.Knightshift'
root_include = include_directories('.')

module_folder = get_option('libdir') / meson.project_name()

config = configuration_data()
config.set_quoted('KS_APPLICATION_ID', application_id)
config.set_quoted('KS_VERSION', meson.project_version())
config.set_quoted('KS_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('KS_PKGDATADIR', get_option('prefix') / get_option('datadir') / 'knightshift')
config.set_quoted('KS_MODULE_FOLDER', module_folder)
config.set_quoted('KS_MODULEDIR', get_option('prefix') / module_folder)
configure_file(output: 'config.h', configuration: config)

# Pinned to the oldest supported versions, so that one code path serves old and new alike.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="knightshift"',
  '-DG_LOG_DOMAIN="Knightshift"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', # Callbacks have the signatures that GLib gives them.
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('solver')
subdir('data')
subdir('docs')
subdir('ui')
subdir('app')
subdir('tests')
