#pragma once

namespace credence {

/// Makes exceptions safe in a shared library. Call it when the library is loaded, before anything throws.
///
/// GStreamer may bring libunwind into a process in which libstdc++ already throws with libgcc's unwinder. Code that is
/// loaded later then resumes with libunwind after each destructor, and the process aborts. In that case only, this
/// binds Credence and its C++ libraries to the unwinder that libstdc++ has. No link option can do so, since either
/// unwinder may be the right one and yaml-cpp can be linked only as a shared library.
void use_one_unwinder();

}  // namespace credence
