sources = files('table_test.cpp')
