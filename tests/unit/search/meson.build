sources = files('index_test.cpp', 'likeness_test.cpp', 'name_words_test.cpp', 'searcher_test.cpp')
