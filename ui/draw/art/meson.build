headless_sources += files('ks-pen.c', 'ks-piece-art.c', 'ks-tile-art.c')
