sources = files('reader_test.cpp')
