solver_sources += files('ks-difficulty.c', 'ks-trial.c')
