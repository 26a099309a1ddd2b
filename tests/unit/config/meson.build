sources = files('config_test.cpp')
