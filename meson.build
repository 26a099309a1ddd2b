project(
  'credence',
  ['c', 'cpp'],
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: [
    'cpp_std=c++20',
    'c_std=c11',
    'warning_level=2',
    'optimization=2',
    'debug=false',
    # A folder's files are compiled together, so their private names must differ.
    'unity=on',
    'unity_size=20',
  ],
)

add_project_arguments(
  '-DCREDENCE_VERSION="@0@"'.format(meson.project_version()),
  '-Wno-missing-field-initializers',
  '-fvisibility=hidden',
  language: ['c', 'cpp'],
)
cpp = meson.get_compiler('cpp')
add_project_arguments(
  '-fvisibility-inlines-hidden',
  cpp.get_supported_arguments(
    # GCC takes a source file in a unity build for a header, and warns of its private types.
    '-Wno-subobject-linkage',
    '-fno-plt',
    # GCC would clear and copy a word or a slot with `rep`, which takes longer to start than vectors take to finish.
    '-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign',
    '-mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign',
  ),
  language: 'cpp',
)
# The assertions inside simdjson and Eigen are for the builds that look for faults.
if get_option('b_sanitize') == 'none' and not get_option('fuzzers')
  add_project_arguments('-DNDEBUG', language: 'cpp')
endif

root_include = include_directories('.')
part_options = {'include_directories': root_include, 'pic': true}
part_args = ['-fno-math-errno', '-ffp-contract=fast'] + (get_option('simd') ? ['-DCREDENCE_SIMD'] : [])
# For the folders that every result passes through. GCC stops inlining early in a unit as large as a folder.
hot_args = cpp.get_id() == 'gcc' ? ['--param=inline-unit-growth=300', '--param=max-inline-insns-auto=40'] : []

subdir('core')
subdir('learn')
subdir('tools')
if get_option('python')
  subdir('python')
  subdir_done()
endif
subdir('capi')
subdir('plugin')
subdir('packaging')
subdir('examples/c-api')
subdir('examples/embedding')
subdir('tests')
