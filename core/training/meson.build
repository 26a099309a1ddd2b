core_sources += files(
  'ablation.cpp',
  'curve.cpp',
  'dataset.cpp',
  'description.cpp',
  'error_counts.cpp',
  'fold_learner.cpp',
  'folds.cpp',
  'lexicon_builder.cpp',
  'logistic.cpp',
  'network.cpp',
  'rprop.cpp',
  'stage_trainer.cpp',
  'train.cpp',
  'unanswered.cpp',
)
core_libraries += dependency('eigen3', include_type: 'system')
