executable('credence_search', 'credence_search.cpp', dependencies: core_dep)

xapian = dependency('xapian-core', required: false)
if xapian.found()
  executable('xapian_search', 'xapian_search.cpp', include_directories: root_include, dependencies: xapian)
endif
