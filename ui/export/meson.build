headless_sources += files('ks-booklet.c', 'ks-export.c', 'ks-plate.c')
