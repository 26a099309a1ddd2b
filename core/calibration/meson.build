core_sources += files('calibrator.cpp', 'certification.cpp', 'decider.cpp', 'shared_calibrator.cpp')
core_libraries += dependency('boost')
