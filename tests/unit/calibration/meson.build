sources = files('calibrator_test.cpp', 'decider_test.cpp')
