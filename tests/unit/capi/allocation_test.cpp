#include <credence.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>

#include "tests/support/allocations.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

TEST(CApiArrays, AllocateNothingOnceWarm) {
  const TemporaryFolder folder;
  const std::string config = folder.write("ivr.yaml", "model: zip.model\nslots: {zip: {type: digits, length: 5}}");
  const std::string train = R"("$CREDENCE_COMMAND" train "$CREDENCE_SOURCE/examples/logs/zip.dev.jsonl.gz" --output )";
  ASSERT_EQ(std::system((train + folder.path("zip.model") + " >/dev/null 2>&1").c_str()), 0);

  const std::size_t at_start = allocation_count;
  credence_engine* engine = credence_open(config.c_str(), nullptr);
  credence_call* call = credence_call_new(engine);
  credence_set_context(call, R"({"session": "a call with a long name", "prompt": "ask_zip"})");
  ASSERT_GT(allocation_count, at_start) << "the library's allocations are not seen";

  const std::array words{"nine", "oh", "two", "one", "oh"};
  const std::array scores{0.9, 0.8, 1.0, 0.7, 0.6};
  const std::array others{"nine oh two one four"};
  const credence_input input{.word_count = 5,
                             .words = words.data(),
                             .word_confidences = scores.data(),
                             .alternative_count = 1,
                             .alternatives = others.data()};
  for (int i = 0; i < 10; ++i) ASSERT_GT(credence_calibrate(call, &input)->deciding->calibrated, 0);
  const std::size_t when_warm = allocation_count;
  for (int i = 0; i < 100; ++i) credence_calibrate(call, &input);
  EXPECT_EQ(allocation_count, when_warm);
  credence_call_free(call);
  credence_close(engine);
}

}  // namespace
}  // namespace credence
