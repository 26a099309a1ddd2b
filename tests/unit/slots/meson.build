sources = files('grammars_test.cpp', 'slot_finder_test.cpp')
