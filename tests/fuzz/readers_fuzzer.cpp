// Any bytes are read alike however they are cut, and each result is written in every format as that format can be read.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <pugixml.hpp>
#include <string>

#include "core/formats/reader.hpp"
#include "core/formats/writer.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_written(Result& result) {
  static const std::array<ResultWriter, 3> kJsonWriters{ResultWriter("json"), ResultWriter("vosk"),
                                                        ResultWriter("kaldi-gstreamer")};
  static const std::array<ResultWriter, 2> kXmlWriters{ResultWriter("nlsml"), ResultWriter("nlsml-v1:bands")};
  static const ResultWriter kCtmWriter("ctm");
  std::string out;
  write_result(result, out);
  Result again;
  parse_result(out, again);
  require(again.is_error() == result.is_error());

  if (!result.is_error() && !result.is_partial() && !result.is_label()) {
    result.decision = Decision::confirm;
    for (Word& word : result.words) word.calibrated = 0.5;
  }
  for (const ResultWriter& writer : kJsonWriters) {
    out.clear();
    writer.write(result, out);
    // Throws, and so ends the run, if it is not JSON.
    if (!out.empty()) parse_fields(out, again.arena);
  }
  for (const ResultWriter& writer : kXmlWriters) {
    out.clear();
    writer.write(result, out);
    require(out.empty() || pugi::xml_document().load_buffer(out.data(), out.size()));
  }
  kCtmWriter.write(result, out);
}

std::string read_all(std::string_view input, const ReadOptions& options, std::size_t piece) {
  ResultReader reader(options);
  Result result;
  std::string out;
  for (bool more = true; more;) {
    const std::string bytes(input.substr(0, piece));
    input.remove_prefix(bytes.size());
    more = !bytes.empty();
    more ? reader.feed(bytes) : reader.finish();
    while (reader.next(result)) {
      write_result(result, out);
      if (piece == std::string_view::npos) check_written(result);
    }
  }
  return out;
}

}  // namespace
}  // namespace credence

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array kFormats{"auto",     "vosk",       "nlsml:slot=a",      "auto:join", "auto:ids=file",
                                "nlsml-v1", "assemblyai", "auto:turns=manual", "openai"};
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const credence::ReadOptions options{kFormats[size % kFormats.size()], true, size % 2 == 0 ? "calls.log" : ""};
  // Whatever its size chooses, every seed reaches its own reader.
  credence::read_all(input, {.keep_original = true}, std::string_view::npos);
  const std::string whole = credence::read_all(input, options, std::string_view::npos);
  credence::require(credence::read_all(input, options, 1 + size % 97) == whole);
  return 0;
}
