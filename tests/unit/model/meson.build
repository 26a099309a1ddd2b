sources = files('model_test.cpp')
