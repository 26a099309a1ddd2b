#include <gmock/gmock.h>

#include "core/reference/feedback.hpp"
#include "tests/unit/labels/support.hpp"

namespace credence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string slot_result(std::string_view id, std::string_view slot, std::string_view rest = "") {
  return "{\"id\":\"" + std::string(id) + "\",\"slots\":[{" + std::string(slot) + "}]" + std::string(rest) + "}\n";
}

std::string label_line(std::string_view id, std::string_view reference) {
  return "{\"id\":\"" + std::string(id) + "\",\"reference\":" + std::string(reference) + "}\n";
}

std::string sign_for(std::string_view name, std::string_view value, std::string_view reference) {
  const std::string slot = "\"name\":\"" + std::string(name) + "\",\"value\":" + std::string(value);
  return slot_signs(load({{slot_result("a", slot, ",\"reference\":" + std::string(reference))}, kZipConfig}));
}

constexpr std::string_view kAskedZip = R"("name":"zip","value":"98052","decision":"confirm")";
constexpr std::string_view kYes = R"({"by":"caller","correct":{"zip":true}})";
constexpr std::string_view kNo = R"({"by":"caller","correct":{"zip":false}})";
constexpr std::string_view kSilence = R"({"by":"caller","correct":{"zip":null}})";

TEST(SlotLabels, ComeFromTheVerdictThenTheValueThenTheTranscript) {
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"correct":{"zip":false},"slots":{"zip":"98052"}})"), "-");
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"slots":{"zip":"98052"},"text":"one one one one one"})"), "+");
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"slots":{},"text":"nine eight oh five two"})"), "-");
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"text":"it is nine eight oh five two"})"), "+");
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"text":"operator"})"), "-");
  EXPECT_EQ(sign_for("food", R"("thai")", R"({"text":"thai"})"), "?");
  EXPECT_EQ(sign_for("food", R"("thai")", R"({"correct":{"food":null}})"), "?");
}

TEST(SlotLabels, CompareTypedValuesInCanonicalForm) {
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"slots":{"zip":"nine eight oh five two"}})"), "+");
  EXPECT_EQ(sign_for("zip", R"("02134")", R"({"slots":{"zip":2134}})"), "+");
  EXPECT_EQ(sign_for("zip", R"("98052")", R"({"slots":{"zip":null}})"), "-");
  const std::string error = error_of([] { sign_for("zip", R"("98052")", R"({"slots":{"zip":"9805"}})"); });
  EXPECT_THAT(error, HasSubstr("1.jsonl: line 1: the right value of slot \"zip\""));
  EXPECT_THAT(error, HasSubstr("is \"9805\""));
}

TEST(SlotLabels, CompareOtherValuesByMeaning) {
  EXPECT_EQ(sign_for("x", R"("New York")", R"({"slots":{"x":"new york."}})"), "+");
  EXPECT_EQ(sign_for("x", R"("3.5")", R"({"slots":{"x":"35"}})"), "-");
  EXPECT_EQ(sign_for("x", "2.50", R"({"slots":{"x":"2.5"}})"), "+");
  EXPECT_EQ(sign_for("x", R"("41111111111111112")", R"({"slots":{"x":41111111111111113}})"), "-");
  EXPECT_EQ(sign_for("x", R"({"a":1,"b":[2]})", R"({"slots":{"x":{"b": [2.0], "a": 1}}})"), "+");
  EXPECT_EQ(sign_for("x", R"("thai")", R"({"slots":{"x":["indian","thai"]}})"), "+");
}

TEST(SlotLabels, RefuseAReferenceOfTheWrongShape) {
  EXPECT_THAT(error_of([] { sign_for("x", "1", R"({"correct":true})"); }), HasSubstr("reference.correct must be"));
  EXPECT_THAT(error_of([] { sign_for("x", "1", R"({"correct":{"x":0.5}})"); }), HasSubstr("reference.correct.\"x\""));
  EXPECT_THAT(error_of([] { sign_for("x", "1", R"({"words":[true]})"); }), HasSubstr("1 verdicts, but"));
}

TEST(SlotLabels, RefuseAnAbsurdNumberOfSlots) {
  std::string slots;
  for (int i = 0; i < 4096; ++i) slots += "},{";
  EXPECT_THAT(refusal({{slot_result("a", slots)}}),
              HasSubstr("line 1: the result or its reference has more than 4096"));
}

TEST(LabelLines, JoinAcrossFilesInAnyOrder) {
  const std::string older = slot_result("a", kAskedZip) + slot_result("b", kAskedZip) + label_line("a", kYes);
  const std::string newer = label_line("b", kNo) + label_line("gone", kNo);
  EXPECT_EQ(slot_signs(load({{older, newer}})), "+-");
  const LabelledLog log = load({{newer, older}});
  EXPECT_EQ(slot_signs(log), "+-");
  EXPECT_THAT(log.notes, ElementsAre("1 label line matched no spoken result: \"gone\"."));
}

TEST(LabelLines, TakeTheLastResultBeforeThemWhereIdsRepeat) {
  const std::string result = slot_result("1", kAskedZip);
  const std::string next_day = R"({"session":"b",)" + result.substr(1);
  EXPECT_EQ(slot_signs(load({{result + label_line("1", kYes), next_day + label_line("1", kNo)}})), "+-");
}

TEST(Feedback, YieldsToATranscriberAndNotToSilence) {
  const std::string result = slot_result("a", kAskedZip);
  const std::string checked = label_line("a", R"({"slots":{"zip":"11111"}})");
  EXPECT_EQ(slot_signs(load({{result + checked + label_line("a", kYes)}})), "-");
  EXPECT_EQ(slot_signs(load({{result + label_line("a", kYes) + checked}})), "-");
  EXPECT_EQ(slot_signs(load({{result + label_line("a", kYes) + label_line("a", kSilence)}})), "+");
  EXPECT_EQ(slot_signs(load({{result + label_line("a", kSilence)}})), "~");
}

TEST(Feedback, ThatNothingWasAskedIsNoLabelAndNoHangUp) {
  const std::string log = slot_result("a", kAskedZip) + label_line("a", kYes) + slot_result("b", kAskedZip);
  const auto after = [&](std::string_view id, std::string_view slot) {
    return slot_signs(load({{log + credence::label_line({id, slot, Answer::not_asked}) + "\n"}}));
  };
  EXPECT_EQ(after("b", "zip"), "+.");
  EXPECT_EQ(after("b", ""), "+.");
  EXPECT_EQ(after("a", "zip"), "+~");
}

TEST(Feedback, AboutATurnOrItsCheckIsOneLabel) {
  const std::string log = slot_result("a", kAskedZip) + slot_result("b", kAskedZip, R"(,"checked":"a")");
  EXPECT_EQ(slot_signs(load({{log + label_line("b", kYes)}})), ".+");
  EXPECT_EQ(slot_signs(load({{log + label_line("a", kYes)}})), "+.");
  EXPECT_EQ(slot_signs(load({{log + label_line("a", kNo) + label_line("b", kNo)}})), "-.");
  EXPECT_EQ(slot_signs(load({{log + label_line("a", kYes) + label_line("b", kNo)}})), ".-");
  EXPECT_EQ(slot_signs(load({{log + label_line("a", kNo) + label_line("b", kYes)}})), "-.");
}

TEST(Feedback, AfterANoIsAYesOnlyIfItNamesTheValue) {
  const auto after_correction = [&](std::string_view agreed) {
    return slot_signs(
        load({{slot_result("a", kAskedZip) + credence::label_line({"a", "zip", Answer::corrected, "98053"}) + "\n" +
               credence::label_line({"a", "zip", Answer::yes, agreed}) + "\n"}}));
  };
  EXPECT_EQ(after_correction(""), "-");
  EXPECT_EQ(after_correction("98053"), "-");
  EXPECT_EQ(after_correction("98052"), "+");
}

TEST(Feedback, CorrectsOnlyTheSlotsThatItNames) {
  const std::string result = slot_result("a", R"("name":"zip","value":"98052"},{"name":"food","value":"thai")");
  for (const std::string value : {"98053", "no idea"}) {
    const std::string feedback = label_line("a", R"({"by":"caller","slots":{"zip":")" + value + "\"}}");
    EXPECT_EQ(slot_signs(load({{result + feedback}, kZipConfig})), "-?");
  }
}

TEST(Feedback, StandsForAllWhoHadThatChanceOfBeingAsked) {
  const std::string audited = std::string(kAskedZip) + R"(,"reason":"audit","ask_chance":0.05)";
  const std::string accepted = R"("name":"zip","value":"98052","decision":"accept","ask_chance":0.05)";
  const LabelledLog log =
      load({{slot_result("audited", audited) + label_line("audited", kYes) + slot_result("asked", kAskedZip) +
             label_line("asked", kNo) + slot_result("volunteered", accepted) + label_line("volunteered", kNo) +
             slot_result("hung up", audited) + slot_result("never asked", accepted) +
             slot_result("never reported", R"("name":"food","value":"x","decision":"confirm")")}});
  EXPECT_EQ(slot_signs(log), "+--~??");
  EXPECT_THAT(log.notes, ElementsAre(testing::StartsWith("1 question went unanswered")));
  std::vector<float> weights;
  for (const Example& example : log.examples) weights.push_back(example.slots[0].weight);
  EXPECT_THAT(weights, ElementsAre(20, 1, 1, 20, 1, 1));
}

TEST(Feedback, MissingForAConfirmedTextIsUnansweredUnlessASlotWasTheQuestion) {
  const std::string text = R"(","text":"hello","decision":"confirm"})"
                           "\n";
  const LabelledLog log =
      load({{"{\"id\":\"a" + text + "{\"id\":\"b" + text + slot_result("c", kAskedZip, R"(,"decision":"confirm")") +
             label_line("c", kYes) + label_line("a", R"({"by":"caller","whole":true})")}});
  std::string signs;
  for (const Example& example : log.examples) signs += sign_of(example.whole.verdict);
  EXPECT_EQ(signs, "+~?");
}

TEST(MaskedResults, TakeVerdictsAndNoTranscript) {
  const std::string masked = R"(,"masked":true,)" + words_json("* * *");
  const LabelledLog log =
      load({{slot_result("a", R"("name":"zip","value":"*")", masked) +
             label_line("a", R"({"correct":{"zip":true},"words":[true,false,null],"whole":false})") +
             slot_result("b", R"("name":"zip","value":"*")", masked) +
             label_line("b", R"({"text":"one two three","slots":{"zip":"98052"}})")},
            kZipConfig});
  EXPECT_EQ(slot_signs(log), "+?");
  EXPECT_EQ(word_signs(log.examples[0]) + word_signs(log.examples[1]),
            "+-?"
            "???");
  EXPECT_EQ(log.examples[0].whole.verdict, Verdict::wrong);
  EXPECT_THAT(log.notes, ElementsAre(HasSubstr("only a verdict can label it")));
}

TEST(LabelledLog, SkipsAndCountsWhatNeverTrains) {
  const LabelledLog log = load({{R"({"error":"bad","line":3,"decision":"reject"}
{"err_code":"INVALID_AUTH"}
{"final":false,"text":"nine"}
{"final":false,"text":"nine eight"}
{"mode":"dtmf","text":"98052"}
{"text":"nine eight oh five two"}
)"},
                                kZipConfig});
  EXPECT_EQ(slot_signs(log), "?");
  EXPECT_THAT(log.notes,
              ElementsAre("Skipped 2 error records.", "Skipped 2 partial results.", "Skipped 1 keypad input."));
}

TEST(LabelledLog, SkipsALineTornAtAnyByte) {
  const std::string line = slot_result("é", kAskedZip, R"(,"decision":"confirm")");
  const std::string notice = "\n{\"error\":\"" + std::string(kTornLineNotice) + "\",\"decision\":\"reject\"}\n";
  for (std::size_t size = 1; size + 1 < line.size(); ++size) {
    const std::string torn = line + line.substr(0, size);
    const LabelledLog log = load({{std::string(torn).append(notice).append(torn)}});
    ASSERT_EQ(log.examples.size(), 2) << size;
    ASSERT_THAT(log.notes, ElementsAre("Skipped 2 torn lines.")) << size;
  }
}

TEST(LabelledLog, RefusesAnyOtherMalformedLine) {
  const std::string good = "{\"text\":\"a\"}\n";
  const std::string tapped = "{\"text\":\"a\",\"decision\":\"confirm\"}\n";
  EXPECT_THAT(refusal({{good, tapped + "{\"text\":\"b\n" + tapped}}), HasSubstr("2.jsonl: line 2: invalid JSON"));
  EXPECT_THAT(refusal({{good + "{\"text\":\"b"}}), HasSubstr("1.jsonl: line 2: invalid JSON"));
  EXPECT_THAT(refusal({{tapped + "{\"confidence\":57}\n"}}), HasSubstr("line 2: confidence is above 1"));
}

}  // namespace
}  // namespace credence
