// GLib's locks and GStreamer's reference counts are built on atomics that ThreadSanitizer cannot see, so it would take
// all that is handed between threads for a race. These wrappers tell it what each one orders.

#include <dlfcn.h>
#include <gst/gst.h>
#include <sanitizer/tsan_interface.h>

extern "C" void AnnotateIgnoreWritesBegin(const char* file, int line);
extern "C" void AnnotateIgnoreWritesEnd(const char* file, int line);

namespace {

/// The library's own `kFunction`.
template <auto kFunction>
auto original(const char* name) {
  static const auto kOriginal = reinterpret_cast<decltype(kFunction)>(dlsym(RTLD_NEXT, name));
  return kOriginal;
}

}  // namespace

#pragma GCC visibility push(default)

void g_mutex_lock(GMutex* mutex) {
  original<g_mutex_lock>(__func__)(mutex);
  __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex* mutex) {
  __tsan_release(mutex);
  original<g_mutex_unlock>(__func__)(mutex);
}

void g_cond_wait(GCond* condition, GMutex* mutex) {
  __tsan_release(mutex);
  original<g_cond_wait>(__func__)(condition, mutex);
  __tsan_acquire(mutex);
}

void g_rec_mutex_lock(GRecMutex* mutex) {
  original<g_rec_mutex_lock>(__func__)(mutex);
  __tsan_acquire(mutex);
}

gboolean g_rec_mutex_trylock(GRecMutex* mutex) {
  const gboolean locked = original<g_rec_mutex_trylock>(__func__)(mutex);
  if (locked) __tsan_acquire(mutex);
  return locked;
}

void g_rec_mutex_unlock(GRecMutex* mutex) {
  __tsan_release(mutex);
  original<g_rec_mutex_unlock>(__func__)(mutex);
}

void gst_mini_object_unref(GstMiniObject* object) {
  __tsan_release(object);
  // The last reference frees the object, after all others by its count.
  AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
  original<gst_mini_object_unref>(__func__)(object);
  AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
}

gboolean gst_mini_object_is_writable(const GstMiniObject* object) {
  const gboolean writable = original<gst_mini_object_is_writable>(__func__)(object);
  if (writable) __tsan_acquire(const_cast<GstMiniObject*>(object));
  return writable;
}

#pragma GCC visibility pop
