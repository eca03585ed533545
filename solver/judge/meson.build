solver_sources += files('ks-strict.c', 'ks-validator.c')
