sources = files('result_test.cpp')
