foreach name : ['config', 'index', 'model', 'readers', 'references', 'slots']
  if fs.exists(name + '_fuzzer.cpp')
    executable(name + '_fuzzer', name + '_fuzzer.cpp', dependencies: core_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
