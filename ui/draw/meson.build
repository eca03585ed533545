headless_sources += files('ks-theme.c')
subdir('art')
