core_sources += files('evaluation.cpp', 'metrics.cpp', 'outcomes.cpp')
