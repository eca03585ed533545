catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: '--no-location')[0]

test('translations', find_program('check-complete'), suite: 'data')
