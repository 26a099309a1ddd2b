#include <gmock/gmock.h>

#include <array>
#include <vector>

#include "core/base/archive.hpp"
#include "core/base/hash.hpp"
#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::HasSubstr;

TEST(Folding, IgnoresCaseAndPunctuationInAnyScript) {
  EXPECT_EQ(folded(" P.M., "), "pm");
  EXPECT_EQ(folded("Don’t"), "dont");
  EXPECT_EQ(folded("«ПРИВЕТ»"), "привет");
  EXPECT_EQ(folded("Straße"), "strasse");
  EXPECT_EQ(folded("你好。"), "你好");
  EXPECT_EQ(folded("cafe\u0301"), "café");
  EXPECT_EQ(folded_hash("Thai!"), hash_bytes("thai"));
}

TEST(Folded, TreatsEachAsciiByteAsUnicodeDoesWhereverItStands) {
  for (int code = 0; code < 128; ++code) {
    for (std::size_t size = 1; size < 15; ++size) {
      for (std::size_t at = 0; at < size; ++at) {
        std::string word(size, at % 2 == 0 ? 'z' : '0');
        word[at] = static_cast<char>(code);
        ASSERT_EQ(std::string(folded_view(word)) + "ж", folded(word + "Ж")) << code;
      }
    }
  }
}

TEST(NearestName, FindsTheNameBehindASlip) {
  constexpr std::array<std::string_view, 3> kNames{"accept", "confirm", "audit"};
  for (const char* typo : {"comfirm", "cofnirm", "confrim", "cnfrm", "Confirms", "confirmation", "conf"})
    EXPECT_EQ(nearest_name(typo, kNames), "confirm") << typo;
  EXPECT_EQ(nearest_name("aduit", kNames), "audit");
}

TEST(NearestName, OffersNothingForAnUnrelatedWord) {
  constexpr std::array<std::string_view, 6> kNames{"accept", "confirm", "audit", "time", "min", "spelling"};
  for (const char* word : {"threshold", "confidence", "action", "name", "max", "string", "a", ""})
    EXPECT_EQ(nearest_name(word, kNames), "") << word;
}

TEST(JsonText, FindsAnEscapeAtEveryPosition) {
  for (std::size_t size = 1; size < 20; ++size) {
    EXPECT_FALSE(needs_json_escapes(std::string(size, '\xc3')));
    for (std::size_t at = 0; at < size; ++at) {
      for (const char special : {'"', '\\', '\x1f', '\0'}) {
        std::string text(size, ' ');
        text[at] = special;
        EXPECT_TRUE(needs_json_escapes(text));
      }
    }
  }
}

TEST(AtomicFile, KeepsTheOldFileUntilCommitted) {
  const TemporaryFolder folder;
  const std::string path = folder.write("model", "old");
  AtomicFile(path, {}).write("new");
  EXPECT_EQ(read_file(path, 100), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 1);
  EXPECT_THAT(error_of([&] { read_file(path, 2); }), HasSubstr("longer than"));
}

TEST(Archive, RefusesEveryTruncation) {
  const std::vector<std::string> names{"zip", "date"};
  ArchiveWriter writer;
  writer(names, 0.5);
  for (std::size_t size = 0; size <= writer.bytes().size(); ++size) {
    ArchiveReader reader(std::string_view(writer.bytes()).substr(0, size));
    std::vector<std::string> read;
    double number = 0;
    const bool whole = size == writer.bytes().size();
    EXPECT_EQ(error_of([&] { reader(read, number); }).empty(), whole);
    EXPECT_EQ(read == names && number == 0.5, whole);
  }
}

}  // namespace
}  // namespace credence
