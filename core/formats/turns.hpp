#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/draft.hpp"
#include "core/formats/splitter.hpp"

namespace credence {

/// What the user declared about an input.
struct ReadSettings {
  /// The file's name, which gives ids to results that have none. Empty for a stream.
  std::string source_name;
  /// The name of a slot that the vendor gives none.
  std::string slot = "instance";
  /// The seconds of silence that end a turn where the vendor does not.
  double pause = 2;
  /// Gather all of an input's final results into one.
  bool join = false;
  /// Name results by `source_name`, even if the vendor gave an id.
  bool ids_from_file = false;
  bool keep_original = false;
};

/// Gathers what the formats read into turns, names them, and queues them in the order in which they end.
class Turns {
 public:
  explicit Turns(ReadSettings settings);
  ~Turns();

  // For a format, while it reads a document.

  const ReadSettings& settings() const { return settings_; }
  const Document& document() const { return document_; }
  /// The open draft of that channel, or a new one. `stream` tells apart calls whose messages share an input.
  Draft& draft(std::string_view channel = {}, std::string_view stream = {});
  /// The same, but null where there is no open draft.
  Draft* find(std::string_view channel = {}, std::string_view stream = {});
  /// A new draft for a result that is not final.
  Draft& partial();
  /// Ends the open turns of a stream, or of all if it is empty; of one channel, or of all if that is empty.
  void end_turns(std::string_view channel = {}, std::string_view stream = {});
  /// Ends the drafts that wait for a record about something else, but for those of one stream.
  void end_joined(std::string_view but_stream = {});
  /// What a format remembers from one document to the next.
  std::string& memo() { return memo_; }

  // For the reader.

  /// `own_keys` is where the user may have added ours. `original_format` is empty unless the text is to be kept.
  void begin_document(const Document& document, const Json& own_keys, std::string_view original_format);
  /// Spoils the drafts that the document has added to, or makes an error record.
  void fail(std::string_view cause);
  void end_document();
  /// Ends the input.
  void finish();

  /// Counts a result that no format made. Returns false if it was moved to the queue, to wait for earlier ones.
  bool pass(Result& result);
  bool pop(Result& result);
  bool empty() const { return open_.empty() && queue_.empty(); }

 private:
  struct Entry;
  using Entries = std::vector<std::unique_ptr<Entry>>;

  static Entries& spares();
  static std::unique_ptr<Entry> new_entry();
  Entry& open(std::string_view channel, std::string_view stream);
  Draft& touch(Entry& entry);
  template <class Predicate>
  void close_if(Predicate&& ends);
  void tell_channels_apart(std::size_t first);
  void name(Result& result);
  void name_first(bool alone);

  ReadSettings settings_;
  Document document_;
  Json own_keys_;
  std::string own_session_;
  std::string memo_;
  std::string_view original_format_;
  Entries open_;
  Entries queue_;
  std::size_t popped_ = 0;
  /// How many final results the input has had.
  std::uint64_t finals_ = 0;
  /// A file's first result, whose id depends on whether another follows. The queue waits for it.
  Result* unnamed_first_ = nullptr;
};

}  // namespace credence
