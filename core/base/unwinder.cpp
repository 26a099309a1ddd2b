#include "core/base/unwinder.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace credence {

#if defined(__x86_64__) || defined(__aarch64__)

namespace {

/// A program or shared library in this process.
class LoadedObject {
 public:
  explicit LoadedObject(const dl_phdr_info& info)
      : path_(info.dlpi_name), base_(info.dlpi_addr), segments_(info.dlpi_phdr, info.dlpi_phnum) {}

  static std::vector<LoadedObject> all() {
    std::vector<LoadedObject> objects;
    const auto add = [](dl_phdr_info* info, std::size_t /*size*/, void* list) {
      static_cast<std::vector<LoadedObject>*>(list)->emplace_back(*info);
      return 0;
    };
    dl_iterate_phdr(add, &objects);
    return objects;
  }

  bool is_named(std::string_view start) const { return path_.substr(path_.rfind('/') + 1).starts_with(start); }

  bool holds(const void* address, Elf64_Word segment_type = PT_LOAD) const {
    return std::ranges::any_of(segments_, [&](const Elf64_Phdr& segment) {
      return segment.p_type == segment_type &&
             reinterpret_cast<std::uintptr_t>(address) - (base_ + segment.p_vaddr) < segment.p_memsz;
    });
  }

  /// The entry of its global offset table through which it calls that function; null if it has none.
  void** entry_for(std::string_view function) const {
    const auto* symbols = at<const Elf64_Sym>(dynamic(DT_SYMTAB));
    const auto* names = at<const char>(dynamic(DT_STRTAB));
    for (const auto& [table, size] : {std::array{DT_JMPREL, DT_PLTRELSZ}, std::array{DT_RELA, DT_RELASZ}}) {
      for (const Elf64_Rela& entry : std::span(at<Elf64_Rela>(dynamic(table)), dynamic(size) / sizeof(Elf64_Rela))) {
        if (names + symbols[ELF64_R_SYM(entry.r_info)].st_name == function) return at<void*>(entry.r_offset);
      }
    }
    return nullptr;
  }

  void bind(std::string_view function, void* target) const {
    void** entry = entry_for(function);
    if (entry == nullptr) return;
    const auto page_size = static_cast<std::size_t>(getpagesize());
    char* page = reinterpret_cast<char*>(entry) - reinterpret_cast<std::uintptr_t>(entry) % page_size;
    const bool is_read_only = holds(page + page_size - 1, PT_GNU_RELRO);
    if (is_read_only && mprotect(page, page_size, PROT_READ | PROT_WRITE) != 0) return;
    *entry = target;
    if (is_read_only) mprotect(page, page_size, PROT_READ);
  }

 private:
  /// The loader has added the base to some addresses already.
  template <class T>
  T* at(std::uintptr_t address) const {
    return reinterpret_cast<T*>(address < base_ ? base_ + address : address);  // NOLINT(performance-no-int-to-ptr)
  }

  /// 0 if it has no such tag.
  std::uintptr_t dynamic(Elf64_Sxword tag) const {
    const auto segment = std::ranges::find(segments_, Elf64_Word{PT_DYNAMIC}, &Elf64_Phdr::p_type);
    if (segment == segments_.end()) return 0;
    const auto* entry = at<const Elf64_Dyn>(segment->p_vaddr);
    while (entry->d_tag != DT_NULL && entry->d_tag != tag) ++entry;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
  }

  std::string_view path_;
  std::uintptr_t base_;
  std::span<const Elf64_Phdr> segments_;
};

constexpr const char* kResume = "_Unwind_Resume";

/// The resuming function of the unwinder that libstdc++ throws with. Null if it is not bound to one yet.
void* resume_of(const LoadedObject& runtime) {
  void** raise = runtime.entry_for("_Unwind_RaiseException");
  Dl_info owner{};
  if (raise == nullptr || runtime.holds(*raise) || dladdr(*raise, &owner) == 0) return nullptr;
  void* unwinder = dlopen(owner.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  return unwinder == nullptr ? nullptr : dlsym(unwinder, kResume);
}

}  // namespace

void use_one_unwinder() {
  constexpr std::array kLibraries{"libstdc++.", "libyaml-cpp", "libfmt", "libpugixml", "libwebrtc_audio_processing"};
  const std::vector<LoadedObject> objects = LoadedObject::all();
  const auto runtime = std::ranges::find_if(objects, [&](const auto& one) { return one.is_named(kLibraries[0]); });
  void* resume = runtime == objects.end() ? nullptr : resume_of(*runtime);
  if (resume == nullptr || resume == dlsym(RTLD_DEFAULT, kResume)) return;
  for (const LoadedObject& object : objects) {
    if (object.holds(kResume) || std::ranges::any_of(kLibraries, [&](auto name) { return object.is_named(name); }))
      object.bind(kResume, resume);
  }
}

#else

void use_one_unwinder() {}

#endif

}  // namespace credence
