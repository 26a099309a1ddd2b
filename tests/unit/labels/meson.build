sources = files('alignment_test.cpp', 'labels_test.cpp', 'references_test.cpp')
