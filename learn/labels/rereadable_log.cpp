#include "learn/labels/rereadable_log.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <span>
#include <utility>

#include "core/base/descriptor.hpp"
#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "learn/labels/throwaway_cipher.hpp"

namespace credence {

/// Keeps what has come from a pipe: in memory at first, and in an encrypted file once `spill` is called.
class RereadableLog::PipeCopy {
 public:
  explicit PipeCopy(std::unique_ptr<LogFile> pipe) : pipe_(std::move(pipe)) {}

  void spill() { is_spilling_ = true; }

  /// Some of the bytes from `offset` on, in `buffer`. Empty at the end.
  std::string_view read(std::uint64_t offset, std::string& buffer) {
    constexpr std::size_t kBlockBytes = 1 << 16;
    if (offset < start_.size()) return buffer.assign(start_, offset, kBlockBytes);
    if (offset - start_.size() < spilled_) {
      buffer.resize(kBlockBytes);
      const ssize_t count =
          pread(file_.get(), buffer.data(), buffer.size(), static_cast<off_t>(offset - start_.size()));
      if (count <= 0) fail_on_file(file_name(), "read");
      buffer.resize(count);
      cipher_->apply(buffer, offset - start_.size());
      return buffer;
    }
    if (has_ended_) return {};
    buffer = pipe_->read();
    has_ended_ = buffer.empty();
    if (is_spilling_) {
      write(buffer);
    } else {
      start_ += buffer;
    }
    return buffer;
  }

 private:
  std::string file_name() const { return "the temporary copy of " + pipe_->name() + " in " + folder_.native(); }

  void write(std::string block) {
    if (block.empty()) return;
    if (!file_) {
      cipher_ = std::make_unique<ThrowawayCipher>();
      const char* chosen = std::getenv("TMPDIR");  // NOLINT(concurrency-mt-unsafe)
      if (chosen != nullptr && *chosen != '\0') folder_ = chosen;
      std::string path = folder_ / "credence-XXXXXX";
      file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
      if (!file_ || unlink(path.c_str()) != 0) fail_on_file(file_name(), "create");
    }
    cipher_->apply(block, spilled_);
    for (std::string_view bytes = block; !bytes.empty();) {
      const ssize_t count = ::write(file_.get(), bytes.data(), bytes.size());
      if (count < 0) fail_on_file(file_name(), "write");
      bytes.remove_prefix(count);
      spilled_ += count;
    }
  }

  std::unique_ptr<LogFile> pipe_;
  bool has_ended_ = false;
  bool is_spilling_ = false;
  std::string start_;
  std::filesystem::path folder_ = "/tmp";
  Descriptor file_;
  std::unique_ptr<ThrowawayCipher> cipher_;
  std::uint64_t spilled_ = 0;
};

RereadableLog::RereadableLog(std::string path, ReadOptions options)
    : path_(std::move(path)), options_(std::move(options)) {}
RereadableLog::~RereadableLog() = default;
RereadableLog::RereadableLog(RereadableLog&&) noexcept = default;

void RereadableLog::read(const Visit& visit) {
  const Extent extent = read_through([&](Result& record) {
    ++records_read_;
    visit(record);
  });
  pipe_.reset();
  if (ahead_ && extent != *ahead_) {
    throw Error(ErrorKind::file, path_ + ": it was replaced while it was being read, as when logs rotate; try again");
  }
}

void RereadableLog::read_ahead(const Visit& visit) {
  is_reading_ahead_ = true;
  std::uint64_t records = 0;
  ahead_ = read_through([&](Result& record) {
    if (++records > records_read_) visit(record);
  });
}

RereadableLog::Extent RereadableLog::read_through(const Visit& visit) {
  std::unique_ptr<LogFile> file = pipe_ ? nullptr : std::make_unique<LogFile>(path_);
  ResultReader reader(file ? file->described(options_) : options_);
  if (file && (path_ == "-" || file->size() == 0)) pipe_ = std::make_unique<PipeCopy>(std::exchange(file, nullptr));
  if (pipe_ && is_reading_ahead_) pipe_->spill();

  constexpr std::size_t kComparedBytes = 4096;
  Extent extent;
  std::string buffer;
  const auto next_bytes = [&] {
    std::string_view bytes;
    if (!ahead_ || extent.size < ahead_->size) bytes = file ? file->read() : pipe_->read(extent.size, buffer);
    if (ahead_) bytes = bytes.substr(0, ahead_->size - extent.size);
    extent.size += bytes.size();
    extent.start += bytes.substr(0, kComparedBytes - extent.start.size());
    return bytes;
  };
  read_records(next_bytes, reader,
               [&](std::span<Result> records) { std::ranges::for_each(records, std::cref(visit)); });
  return extent;
}

}  // namespace credence
