sources = files(
  'call.cpp',
  'call_memory.cpp',
  'call_memory_feedback.cpp',
  'check.cpp',
  'engine.cpp',
  'history.cpp',
  'ids.cpp',
  'packed_turn.cpp',
  'refusals.cpp',
  'reloader.cpp',
  'shared_engine.cpp',
  'trained_slots.cpp',
)
