#include "core/formats/log_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/formats/result_batch.hpp"

namespace credence {

// zlib's gzread would wait for a full buffer, and a record on a pipe is to be answered at once.
struct LogFile::State {
  ~State() {
    if (gzipped) inflateEnd(&zlib);
    if (descriptor > STDIN_FILENO) close(descriptor);
  }

  [[noreturn]] void fail(std::string_view action) const { fail_on_file(name, action); }

  /// Reads to `stored` after its first `kept` bytes.
  std::string_view read_stored(std::size_t kept = 0) {
    ssize_t count = 0;
    while ((count = ::read(descriptor, stored.data() + kept, stored.size() - kept)) < 0) {
      if (errno != EINTR) fail("read");
    }
    return {stored.data(), kept + count};
  }

  std::string_view read_first() {
    std::string_view bytes = read_stored();
    if (bytes == "\x1F") bytes = read_stored(1);
    gzipped = bytes.starts_with("\x1F\x8B");
    if (!gzipped) return bytes;
    constexpr int kGzipWindow = MAX_WBITS + 16;
    if (inflateInit2(&zlib, kGzipWindow) != Z_OK) throw std::bad_alloc();
    give_zlib(bytes);
    return read_unzipped();
  }

  void give_zlib(std::string_view bytes) {
    zlib.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    zlib.avail_in = bytes.size();
  }

  std::string_view read_unzipped() {
    while (true) {
      zlib.next_out = reinterpret_cast<Bytef*>(unzipped.data());
      zlib.avail_out = unzipped.size();
      const int status = inflate(&zlib, Z_SYNC_FLUSH);
      if (status == Z_STREAM_END) inflateReset(&zlib);
      if (zlib.avail_out < unzipped.size()) return {unzipped.data(), unzipped.size() - zlib.avail_out};
      if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        throw Error(fmt::format("{}: cannot unzip it: {}", name, zlib.msg != nullptr ? zlib.msg : "it is damaged"));
      }
      if (zlib.avail_in > 0) continue;
      give_zlib(read_stored());
      if (zlib.avail_in > 0) continue;
      if (zlib.total_in > 0) throw Error(fmt::format("{}: cannot unzip it: it is cut short", name));
      return {};
    }
  }

  std::string name;
  int descriptor = -1;
  std::size_t size = 0;
  bool started = false;
  bool gzipped = false;
  z_stream zlib{};
  std::array<char, 1 << 16> stored;
  std::array<char, 1 << 16> unzipped;
};

LogFile::LogFile(const std::string& path) : state_(std::make_unique_for_overwrite<State>()) {
  state_->name = path == "-" ? "standard input" : path;
  state_->descriptor = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct stat status {};
  if (state_->descriptor < 0 || fstat(state_->descriptor, &status) != 0) state_->fail("open");
  if (S_ISREG(status.st_mode)) state_->size = status.st_size;
}

LogFile::~LogFile() = default;

std::string_view LogFile::read() {
  if (!std::exchange(state_->started, true)) return state_->read_first();
  return state_->gzipped ? state_->read_unzipped() : state_->read_stored();
}

const std::string& LogFile::name() const { return state_->name; }

std::size_t LogFile::size() const { return state_->size; }

ReadOptions LogFile::described(ReadOptions options) const {
  if (state_->descriptor != STDIN_FILENO && size() > 0) options.path = name();
  return options;
}

void read_records(const std::function<std::string_view()>& next_bytes, ResultReader& reader,
                  const std::function<void(std::span<Result>)>& visit) {
  ResultBatch batch;
  for (bool more = true; more;) {
    const std::string_view bytes = next_bytes();
    more = !bytes.empty();
    more ? reader.feed(bytes) : reader.finish();
    for (std::span<Result> results; !(results = batch.read(reader)).empty();) visit(results);
  }
}

void read_log(const std::string& path, const ReadOptions& options, const std::function<void(Result&)>& visit) {
  LogFile file(path);
  ResultReader reader(file.described(options));
  read_records([&] { return file.read(); }, reader,
               [&](std::span<Result> results) { std::ranges::for_each(results, std::cref(visit)); });
}

}  // namespace credence
