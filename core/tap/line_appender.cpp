#include "core/tap/line_appender.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/base/quoting.hpp"
#include "core/result/result.hpp"
#include "core/tap/file_part.hpp"
#include "core/tap/log_recognition.hpp"
#include "core/tap/logged_secrecy.hpp"

namespace credence {
namespace {

/// Removes from `bytes` what was written, and returns errno or 0.
int write_all(int file, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) bytes.remove_prefix(count);
  }
  return 0;
}

/// If this fails too, the next write finds a torn line and says so.
void take_back(int file, std::size_t bytes) {
  if (bytes > 0) std::ignore = ftruncate(file, lseek(file, 0, SEEK_END) - static_cast<off_t>(bytes));
}

/// Unlocks explicitly, because a child forked meanwhile shares the descriptor and would keep the lock past `close`.
class FileLock {
 public:
  FileLock(int file, std::atomic<int>& locked) : locked_(locked) {
    locked_ = file;
    flock(file, LOCK_EX);
  }
  ~FileLock() { flock(locked_.exchange(-1), LOCK_UN); }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::atomic<int>& locked_;
};

}  // namespace

LineAppender::~LineAppender() {
  if (stream_ >= 0) close(stream_);
}

void LineAppender::open() {
  struct stat status {};
  if (stream_ < 0) open_plain_file(status);
}

bool LineAppender::append_some(std::string_view& lines, const Secrecy& assumed) {
  struct stat status {};
  // Opening anew for each batch is all that it takes to follow a rotation.
  if (const Descriptor file = stream_ < 0 ? open_plain_file(status) : Descriptor()) {
    catch_up(file.get(), status);
    if (!assumed.covers(found_.current())) return false;
    append_to_plain_file(file.get(), lines);
    return true;
  }
  // A pipe keeps a write together only up to PIPE_BUF bytes.
  const std::size_t size = std::max(lines.substr(0, PIPE_BUF).rfind('\n') + 1, lines.find('\n') + 1);
  std::string_view rest = lines.substr(0, size);
  const int error = write_all(stream_, rest);
  lines.remove_prefix(size - rest.size());
  if (error != 0) fail(error);
  return true;
}

void LineAppender::close_parents_file() {
  if (const int file = locked_file_.exchange(-1); file >= 0) close(file);
}

Descriptor LineAppender::open_plain_file(struct stat& status) {
  if (const std::string_view kind = kind_that_name_promises(path_); !kind.empty())
    refuse(fmt::format("its name is that of {}, and the tap writes plain JSON Lines", kind));
  Descriptor file(::open(path_.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, S_IRUSR | S_IWUSR));
  if (!file || fstat(file.get(), &status) != 0) fail(errno);
  if (S_ISREG(status.st_mode)) {
    inspect(file.get(), status);
    return file;
  }
  // As a pipe's own reader, the tap would never learn that nobody else reads, and its lines would vanish at the close.
  const int stream =
      S_ISFIFO(status.st_mode) ? ::open(path_.c_str(), O_WRONLY | O_CLOEXEC) : fcntl(file.get(), F_DUPFD_CLOEXEC, 0);
  if (stream < 0) fail(errno);
  if (int none = -1; !stream_.compare_exchange_strong(none, stream)) close(stream);
  return Descriptor();
}

void LineAppender::inspect(int file, const struct stat& status) {
  // Standard output may have been sent to a file that holds other text too.
  if (path_.starts_with("/dev/std") || path_.starts_with("/dev/fd/") || path_.starts_with("/proc/")) return;
  // A file that was a log at the last write needs only a glance, in case it was emptied or something was copied over
  // it.
  constexpr off_t kGlance = 256;
  std::string start = read_part(file, path_, 0, std::min(status.st_size, kGlance));
  const std::uint64_t start_hash = hash_bytes(start);
  const bool is_known = status.st_ino == known_log_ && start_hash == known_start_;
  if (!is_known) start = read_part(file, path_, 0, std::min<off_t>(status.st_size, 1 << 14));
  if (!opens_like_json_lines(start) || (!is_known && !holds_records(start)))
    refuse("it exists, and is not a log of results in JSON Lines");
  if (is_known) return;
  note(secrecy_of_log(file, path_, status, start));
  known_size_ = status.st_size;
  known_start_ = start_hash;
  known_log_ = status.st_ino;
}

void LineAppender::catch_up(int file, const struct stat& status) {
  const off_t known = known_size_;
  if (status.st_ino != known_log_ || status.st_size == known) return;
  note(latest_secrecy(file, path_, known < status.st_size ? known : 0, status.st_size));
  known_size_ = status.st_size;
}

void LineAppender::note(const Secrecy& found) {
  // In this order, so that `known_` always covers `found_`.
  known_.add(found);
  found_.add(found);
}

void LineAppender::append_to_plain_file(int file, std::string_view& lines) {
  const FileLock lock(file, locked_file_);
  char last = '\n';
  off_t size = lseek(file, 0, SEEK_END);
  if (size > 0 && pread(file, &last, 1, size - 1) < 0) fail(errno);
  if (last != '\n') {
    const std::string notice = fmt::format("\n{{\"error\":\"{}\",\"decision\":\"reject\"}}\n", kTornLineNotice);
    std::string_view rest = notice;
    if (const int error = write_all(file, rest)) {
      take_back(file, notice.size() - rest.size());
      fail(error);
    }
  }

  std::string_view rest = lines;
  const int error = write_all(file, rest);
  const std::size_t written = lines.size() - rest.size();
  const std::size_t whole = lines.substr(0, written).rfind('\n') + 1;
  take_back(file, written - whole);
  lines.remove_prefix(whole);
  if (last == '\n') known_size_.compare_exchange_strong(size, size + static_cast<off_t>(whole));
  if (error != 0) fail(error);
}

void LineAppender::refuse(std::string_view cause) const {
  throw Error(ErrorKind::usage, fmt::format("{}: will not append to it: {}", printable(path_), cause));
}

void LineAppender::fail(int error_number) const {
  throw Error(ErrorKind::file, fmt::format("{}: cannot append to it: {}", printable(path_),
                                           std::generic_category().message(error_number)));
}

}  // namespace credence
