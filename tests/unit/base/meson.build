sources = files('base_test.cpp')
