sources = files('certification_test.cpp', 'learning_test.cpp')
