#include <gmock/gmock.h>

#include <fstream>

#include "tests/unit/search/indexed.hpp"

namespace credence::search {
namespace {

using testing::HasSubstr;

constexpr std::string_view kTable = "id,name,category,city\n1,Blue Kettle,cafe,Ashford\n2,Tool Barn,shop,Dunmore\n";

TEST(Index, IsMappedOnceUntilItsFileIsReplaced) {
  const TemporaryFolder folder;
  const std::string path = indexed(folder, kTable);
  const auto first = Index::open(path);
  EXPECT_EQ(Index::open(folder.path("./listings.index")), first);

  indexed(folder, "id,name\n3,Blue Kettle\n");
  Searcher searcher;
  EXPECT_EQ(searcher.search(*Index::open(path), "kettle", {}).size(), 1);
  EXPECT_NE(Index::open(path), first);
  EXPECT_EQ(searcher.search(*first, "kettle", {}).front().listing.id, "1");
}

TEST(Index, RefusesAChangeToAnyPageAndAnyShortening) {
  const TemporaryFolder folder;
  const std::string bytes = read_file(indexed(folder, kTable), 1 << 20);
  const auto error_for = [&](std::string_view content) {
    std::filesystem::remove(folder.path("changed"));
    std::ofstream(folder.path("changed")) << content;
    return error_of([&] { Index index(folder.path("changed")); });
  };
  ASSERT_EQ(error_for(bytes), "");
  for (std::size_t at = 20; at < bytes.size(); at += at < 300 ? 7 : 2039) {
    std::string changed = bytes;
    changed[at] ^= 0x40;
    EXPECT_THAT(error_for(changed), HasSubstr("damaged")) << at;
    EXPECT_NE(error_for(bytes.substr(0, at)), "") << at;
  }
  EXPECT_THAT(error_for(kTable), HasSubstr("not an index"));
  EXPECT_THAT(error_for(std::string(bytes).replace(16, 1, "\x09")), HasSubstr("version 9"));
}

TEST(Index, ChecksALargeFileAsItIsRead) {
  const TemporaryFolder folder;
  std::string table = "id,name\n";
  for (int i = 100; i < 200; ++i)
    table += std::to_string(i) + std::string(100000, '-') + ",shop " + std::to_string(i) + "\n";
  std::string bytes = read_file(indexed(folder, table), 1 << 25);
  bytes[bytes.find("150-") + 50000] = '+';
  const Index index(folder.write("changed", bytes));
  Searcher searcher;
  EXPECT_EQ(searcher.search(index, "120", {}).front().listing.name, "shop 120");
  EXPECT_THAT(error_of([&] { searcher.search(index, "150", {}); }), HasSubstr("damaged"));
  EXPECT_THAT(error_of([&] { index.file().check_all(); }), HasSubstr("damaged"));
}

}  // namespace
}  // namespace credence::search
