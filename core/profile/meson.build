core_sources += files('observation.cpp', 'score_profile.cpp')
