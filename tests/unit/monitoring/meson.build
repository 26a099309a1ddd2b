sources = files('drift_test.cpp')
