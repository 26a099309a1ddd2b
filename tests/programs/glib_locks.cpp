// GLib's mutexes are built on futexes, which ThreadSanitizer cannot see, so it would take all that GStreamer hands
// between threads for a race. These wrappers tell it what each lock orders.

#include <dlfcn.h>
#include <glib.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <class Function>
Function* original(Function*, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

const auto kLock = original(g_mutex_lock, "g_mutex_lock");
const auto kUnlock = original(g_mutex_unlock, "g_mutex_unlock");
const auto kWait = original(g_cond_wait, "g_cond_wait");

}  // namespace

#define EXPORTED extern "C" __attribute__((visibility("default")))

EXPORTED void g_mutex_lock(GMutex* mutex) {
  kLock(mutex);
  __tsan_acquire(mutex);
}

EXPORTED void g_mutex_unlock(GMutex* mutex) {
  __tsan_release(mutex);
  kUnlock(mutex);
}

EXPORTED void g_cond_wait(GCond* condition, GMutex* mutex) {
  __tsan_release(mutex);
  kWait(condition, mutex);
  __tsan_acquire(mutex);
}
