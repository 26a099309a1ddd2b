#include "core/tap/tap.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <fstream>
#include <future>
#include <thread>

#include "core/base/descriptor.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class TapTest : public testing::Test {
 protected:
  static std::string line(int number) { return fmt::format(R"({{"id":"{:05}","decision":"accept"}})", number); }

  static std::string lines(int first, int end) {
    std::string all;
    for (int i = first; i < end; ++i) all += line(i) + '\n';
    return all;
  }

  static void record(Tap& tap, int first, int end) {
    for (int i = first; i < end; ++i) tap.record(parsed(line(i)), {});
  }

  static void drain_after_outage(Tap& tap) {
    while (!tap.drain()) std::this_thread::sleep_for(5ms);
  }

  std::string logged() const { return read_file(path_, 1 << 24); }

  /// Makes writes wait, as a slow disk does, until the descriptor is closed.
  Descriptor stall() const {
    Descriptor file(open(path_.c_str(), O_RDONLY | O_CLOEXEC));
    flock(file.get(), LOCK_EX);
    return file;
  }

  const QueueLimits ten_lines_{.bytes = lines(0, 10).size(), .patience = 1h};
  TemporaryFolder folder_;
  std::string path_ = folder_.path("calls.jsonl");
};

TEST_F(TapTest, AppendsToAFileThatOnlyItsOwnerCanRead) {
  for (const int first : {0, 3}) {
    Tap tap(path_);
    record(tap, first, first + 3);
  }
  EXPECT_EQ(logged(), lines(0, 6));
  struct stat status {};
  stat(path_.c_str(), &status);
  EXPECT_EQ(status.st_mode & 0777, 0600);
}

TEST_F(TapTest, NamesAFileThatItCannotOpen) {
  EXPECT_THAT(error_of([&] { Tap tap(folder_.path("absent/calls.jsonl")); }),
              HasSubstr("absent/calls.jsonl: cannot append to it: No such file"));
}

TEST_F(TapTest, OneThatNeverWaitsDropsLinesAndCountsThem) {
  Tap(path_).record(parsed(line(0)), {});
  Descriptor stalled = stall();
  {
    Tap tap(folder_.path("./calls.jsonl"), {.limits = ten_lines_, .never_waits = true});
    record(tap, 1, 26);
    EXPECT_EQ(tap.stats().dropped, 5);
    EXPECT_THAT(tap.take_warning(), HasSubstr("lines are dropped"));
  }
  stalled = Descriptor();
  EXPECT_TRUE(Tap(folder_.path("./calls.jsonl")).drain());
  EXPECT_EQ(logged(), lines(0, 21));
}

TEST_F(TapTest, OneThatNeverWaitsReportsABadPathLater) {
  Tap tap(folder_.path("absent/calls.jsonl"), {.never_waits = true});
  Tap other(folder_.path("absent/calls.jsonl"), {.never_waits = true});
  record(other, 0, 2);
  record(tap, 2, 5);
  EXPECT_THAT(error_of([&] { tap.finish(); }), testing::ContainsRegex("^3 lines could not be written.*No such file"));
  std::filesystem::create_directory(folder_.path("absent"));
  drain_after_outage(tap);
  EXPECT_EQ(read_file(folder_.path("absent/calls.jsonl"), 1000), lines(0, 5));
}

TEST_F(TapTest, AHungFileHoldsUpNoOther) {
  Tap hung(path_);
  const Descriptor stalled = stall();
  record(hung, 0, 1);
  EXPECT_FALSE(hung.drain(20ms));
  Tap other(folder_.path("other.jsonl"));
  record(other, 0, 3);
  EXPECT_TRUE(other.drain());
}

TEST_F(TapTest, PutsAResultOnOneLine) {
  Tap(path_).record(parsed("{\n  \"id\": \"a\",\r\n  \"text\": \"x\"\n}\n"), {});
  EXPECT_EQ(logged(), "{\"id\":\"a\",\"text\":\"x\"}\n");
}

TEST_F(TapTest, LeavesOutTheVendorsDocument) {
  Tap(path_).record(parsed(R"({"id":"a","original_format":"nlsml","original_document":"<result/>"})"), {});
  EXPECT_EQ(logged(), "{\"id\":\"a\"}\n");
}

TEST_F(TapTest, FollowsARotation) {
  Tap tap(path_);
  record(tap, 0, 2);
  tap.drain();
  std::filesystem::rename(path_, folder_.path("old"));
  record(tap, 2, 4);
  tap.drain();
  EXPECT_EQ(read_file(folder_.path("old"), 1000), lines(0, 2));
  EXPECT_EQ(logged(), lines(2, 4));
}

TEST_F(TapTest, SetsATornLineApart) {
  folder_.write("calls.jsonl", R"({"id":"torn","te)");
  Tap(path_).record(parsed(line(0)), {});
  EXPECT_EQ(logged(), R"({"id":"torn","te
{"error":"the line above was torn by a crash","decision":"reject"}
)" + lines(0, 1));
}

TEST_F(TapTest, PushesBackRatherThanLoseALine) {
  Tap tap(path_, {ten_lines_});
  Descriptor stalled = stall();
  auto recording = std::async(std::launch::async, [&] { record(tap, 0, 50); });
  while (tap.stats().results < 11) std::this_thread::yield();
  EXPECT_EQ(recording.wait_for(30ms), std::future_status::timeout);
  EXPECT_EQ(tap.stats().waiting_bytes, ten_lines_.bytes);
  stalled = Descriptor();
  recording.get();
  EXPECT_TRUE(tap.drain());
  EXPECT_EQ(logged(), lines(0, 50));
}

TEST_F(TapTest, AFlushReleasesAWaitingLineAndKeepsIt) {
  Tap tap(path_, {ten_lines_});
  Descriptor stalled = stall();
  auto recording = std::async(std::launch::async, [&] { record(tap, 0, 11); });
  while (tap.stats().results < 11) std::this_thread::yield();
  tap.set_flushing(true);
  recording.get();
  EXPECT_FALSE(tap.drain());
  tap.set_flushing(false);
  EXPECT_FALSE(tap.drain(5ms));
  stalled = Descriptor();
  EXPECT_TRUE(tap.drain());
  EXPECT_EQ(logged(), lines(0, 11));
}

TEST_F(TapTest, AHungDiskCountsAsFailing) {
  Tap tap(path_, {{.bytes = ten_lines_.bytes, .patience = 20ms}});
  Descriptor stalled = stall();
  record(tap, 0, 15);
  EXPECT_EQ(tap.stats().dropped, 5);
  EXPECT_THAT(tap.take_warning(), HasSubstr("a write is not finishing"));
  stalled = Descriptor();
  drain_after_outage(tap);
  EXPECT_EQ(logged(), lines(0, 10));
}

TEST_F(TapTest, AHungDiskEndsADrainWithAWarningAndLosesNothing) {
  Tap tap(path_, {{.drain_patience = 20ms}});
  Descriptor stalled = stall();
  record(tap, 0, 3);
  EXPECT_FALSE(tap.drain());
  EXPECT_THAT(tap.take_warning(), HasSubstr("a write is not finishing"));
  stalled = Descriptor();
  drain_after_outage(tap);
  EXPECT_EQ(logged(), lines(0, 3));
}

TEST_F(TapTest, WritesToAPipe) {
  mkfifo(path_.c_str(), 0600);
  Tap tap(path_);
  record(tap, 0, 10'000);
  const std::string expected = lines(0, 10'000);
  std::string heard(expected.size(), '\0');
  std::ifstream(path_).read(heard.data(), std::ssize(heard));
  EXPECT_TRUE(heard == expected);
  EXPECT_TRUE(tap.drain());
}

TEST_F(TapTest, AFullDiskKeepsWholeLinesThenDropsThenRecovers) {
  Tap tap(path_, {ten_lines_});
  rlimit unlimited{};
  getrlimit(RLIMIT_FSIZE, &unlimited);
  const rlimit two_and_a_half_lines{lines(0, 5).size() / 2, unlimited.rlim_max};
  setrlimit(RLIMIT_FSIZE, &two_and_a_half_lines);
  record(tap, 0, 20);
  const std::string during = logged();
  setrlimit(RLIMIT_FSIZE, &unlimited);

  EXPECT_THAT(lines(0, 3), testing::StartsWith(during));
  EXPECT_EQ(tap.stats().dropped, 8);
  EXPECT_THAT(tap.take_warning(), HasSubstr("File too large; keeping its lines"));
  EXPECT_THAT(tap.take_warning(), HasSubstr("lines are dropped"));
  EXPECT_EQ(tap.take_warning(), "");
  drain_after_outage(tap);
  EXPECT_THAT(error_of([&] { tap.finish(); }), testing::StartsWith("8 lines could not be written"));
  EXPECT_NO_THROW(tap.finish());
  EXPECT_EQ(logged(), lines(0, 12));
}

TEST_F(TapTest, ManyThreadsLoseAndTearNothing) {
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int i = 0; i < 4; ++i) {
    threads.emplace_back([&, i] {
      Tap tap(path_, {{.bytes = 20'000}});
      record(tap, i * 2000, (i + 1) * 2000);
    });
  }
  threads.clear();
  std::vector<std::string> found;
  const std::string log = logged();
  for (std::size_t at = 0; at < log.size(); at += line(0).size() + 1) found.push_back(log.substr(at, line(0).size()));
  std::ranges::sort(found);
  ASSERT_EQ(found.size(), 8000);
  for (int i = 0; i < 8000; ++i) ASSERT_EQ(found[i], line(i));
}

TEST(Feedback, BecomesALabelLine) {
  const auto reference = [](const Feedback& feedback) { return std::string(parsed(label_line(feedback)).reference); };
  EXPECT_EQ(label_line({"c\"1", "zip", Answer::yes}),
            R"({"id":"c\"1","reference":{"by":"caller","correct":{"zip":true}}})");
  EXPECT_EQ(reference({"1", "zip", Answer::no}), R"({"by":"caller","correct":{"zip":false}})");
  EXPECT_EQ(reference({"1", "zip", Answer::silence}), R"({"by":"caller","correct":{"zip":null}})");
  EXPECT_EQ(reference({"1", "food", Answer::corrected, "thai"}),
            R"({"by":"caller","correct":{"food":false},"slots":{"food":"thai"}})");
  EXPECT_EQ(reference({"1", "food", Answer::yes, "thai"}), R"({"by":"caller","slots":{"food":"thai"}})");
  EXPECT_EQ(reference({"1", "", Answer::yes, "thai"}), R"({"by":"caller","whole":"not-asked"})");
  EXPECT_EQ(reference({"1", "", Answer::yes}), R"({"by":"caller","whole":true})");
  EXPECT_EQ(reference({"1", "", Answer::corrected, "thai"}), R"({"by":"caller","whole":false})");
}

TEST(Feedback, IsChecked) {
  EXPECT_EQ(answer_named(" Yes"), Answer::yes);
  EXPECT_EQ(error_of([] { answer_named("90210"); }), "the answer must be yes, no, corrected, silence or not-asked");
  EXPECT_THAT(error_of([] { label_line({}); }), HasSubstr("id"));
  EXPECT_THAT(error_of([] { label_line({"\xff"}); }), HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace credence
