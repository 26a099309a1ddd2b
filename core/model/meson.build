core_sources += files('kernel.cpp', 'model.cpp', 'model_file.cpp', 'scorer.cpp', 'stage.cpp', 'summary.cpp')
