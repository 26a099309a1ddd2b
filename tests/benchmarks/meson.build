# A program is tests/benchmarks/NAME/meson.build.
foreach folder : ['search', 'capi', 'elements']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
