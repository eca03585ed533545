solver_sources += files('ks-plain-search.c', 'ks-solve.c')
