solver_sources += files('ks-facts.c', 'ks-layer.c', 'ks-survey.c', 'ks-tally.c', 'ks-what-if.c')
