tool_sources = []
foreach name : [
  'ablate',
  'apply',
  'common_arguments',
  'convert',
  'evaluate',
  'filter',
  'index',
  'inspect',
  'main',
  'search',
  'train',
  'training_job',
  'watch',
]
  if fs.exists(name + '.cpp')
    tool_sources += name + '.cpp'
  endif
endforeach

credence = executable('credence', tool_sources, dependencies: [core_dep, dependency('CLI11')], install: true)
