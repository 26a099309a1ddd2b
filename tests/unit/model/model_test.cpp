#include <gmock/gmock.h>

#include "core/base/hash.hpp"
#include "core/model/scorer.hpp"
#include "learn/labels/overlap.hpp"
#include "tests/support/simulation.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

using testing::HasSubstr;

TEST(Kernels, AgreeWithPlainArithmeticOnEveryInstructionSet) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> unit(-1, 1);
  std::vector<Row> rows(20);
  for (Row& row : rows) std::generate(row.lanes.begin(), row.lanes.end(), [&] { return unit(random); });
  Stage stage;
  stage.pack(rows);
  for (const Kernels& kernels : supported_kernels()) {
    std::vector<Input> inputs;
    for (std::uint32_t count = 0; count < 9; inputs.push_back({count++ * 2, unit(random)})) {
      Row sum;
      Row packed;
      std::vector<Row> stepped = rows;
      std::vector<float> squares(rows.size(), 3);
      kernels.gather(rows.data(), inputs, rows[1], sum);
      kernels.gather_packed(stage.rows.data(), inputs, kZeroRow, packed);
      kernels.descend(stepped.data(), squares.data(), inputs, rows[1], 2);
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        float expected = 0;
        for (const auto [row, value] : inputs) {
          expected += value * rows[row][lane];
          EXPECT_NEAR(stepped[row][lane], rows[row][lane] + value / std::sqrt(3 + 2 * value * value) * rows[1][lane],
                      1e-5);
        }
        EXPECT_NEAR(sum[lane], rows[1][lane] + expected, 1e-5);
        EXPECT_NEAR(packed[lane] * stage.unit, expected, 3e-4);
      }
    }
  }
}

TEST(Kernels, ScoreFeaturesAsTrainingMapsThem) {
  std::mt19937 random(2);
  std::uniform_real_distribution<float> unit(-1, 1);
  Stage stage;
  for (std::uint64_t key = 0; key < 40; key += 2) stage.inputs.keys.push_back(hash_pair(key, 7));
  for (std::uint32_t row = 0; row < kFixedRows; ++row)
    stage.inputs.scales[row] = {row < kScalars ? unit(random) : 0, row % 5 == 4 ? 0 : row < kScalars ? 1.5F : 1};
  std::vector<Row> rows(stage.inputs.row_count());
  for (Row& row : rows) std::generate(row.lanes.begin(), row.lanes.end(), [&] { return unit(random); });
  stage.output = rows[0];
  stage.pack(rows);
  stage.check_and_index();

  std::array<Features, 7> items;
  std::vector<Input> buffer;
  for (std::size_t round = 0; round < 70; ++round) {
    const std::span batch(items.data(), 1 + round % items.size());
    for (Features& features : batch) {
      features.clear();
      features.bias();
      for (std::uint32_t row = 0; row < kScalars; ++row) {
        if (random() % 2 == 0)
          features.scalar(static_cast<Scalar>(row), random() % 6 == 0 ? kMissing : 6 * unit(random));
      }
      for (std::size_t i = 0; i < round; ++i) features.key(Source::words, hash_pair(random() % 40, 7), unit(random));
    }
    for (const Kernels& kernels : supported_kernels()) {
      std::array<Row, items.size()> sums;
      std::array<float, items.size()> hidden_layers{};
      kernels.add_features(stage, batch, kZeroRow, sums.data(), hidden_layers.data());
      for (std::size_t i = 0; i < batch.size(); ++i) {
        Row expected;
        gather_rows(rows.data(), stage.inputs.map(batch[i], buffer), kZeroRow, expected);
        for (std::size_t lane = 0; lane < kLanes; ++lane) EXPECT_NEAR(sums[i][lane] * stage.unit, expected[lane], 3e-3);
        EXPECT_NEAR(hidden_layers[i] * stage.unit, rectified_dot(expected, stage.output), 2e-2);
      }
    }
  }
}

TEST(Published, IsNeverCertain) {
  EXPECT_EQ(rounded_probability(0), 0.0001);
  EXPECT_EQ(rounded_probability(1), 0.9999);
  EXPECT_EQ(rounded_probability(0.12346F), 0.1235);
}

TEST(ModelFile, NamesWhyItIsRefused) {
  std::vector<Example> examples = simulate({.sessions = 10, .results_a_session = 5});
  const std::string bytes = encode_model(train_model(examples, {}));
  const auto refusal = [](const std::string& file) { return error_of([&] { decode_model(file); }); };
  const auto with = [&](std::size_t at, char byte) { return std::string(bytes).replace(at, 1, 1, byte); };
  EXPECT_EQ(refusal(bytes), "");
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal("accept: 0.9\n"), HasSubstr("not a Credence model"));
  for (const std::size_t size : {std::size_t{3}, std::size_t{20}, bytes.size() / 2, bytes.size() - 1}) {
    EXPECT_THAT(refusal(bytes.substr(0, size)), HasSubstr("truncated"));
  }
  EXPECT_THAT(refusal(with(8, 9)), HasSubstr("format 9"));
  EXPECT_THAT(refusal(with(100, static_cast<char>(~bytes[100]))), HasSubstr("checksum"));
  EXPECT_THAT(refusal(bytes + "x"), HasSubstr("1 byte after its end"));
  EXPECT_THAT(refusal(seal_model(bytes.substr(28, 500))), HasSubstr("malformed"));
}

TEST(Summary, EstimatesOverlapWithTheTrainingLog) {
  const auto model = trained_on(simulate({.results_a_session = 200, .with_words = false}));
  EXPECT_EQ(overlap(model->summary().fingerprints, simulate({.results_a_session = 200, .with_words = false})), 1);
  EXPECT_NEAR(
      overlap(model->summary().fingerprints, simulate({.sessions = 60, .results_a_session = 200, .with_words = false})),
      0.5, 0.05);
}

}  // namespace
}  // namespace credence
