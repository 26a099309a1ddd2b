sources = files('evaluation_test.cpp')
