#include <gmock/gmock.h>

#include "tests/unit/labels/support.hpp"

namespace credence {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The first and the last were heard right, and the second was 98053.
std::string zip_log() {
  return R"({"id":"001",)" + words_json("oh two one three four") + "}\n" + R"({"id":"Call-B",)" +
         words_json("nine eight oh five two") + "}\n" + R"({"id":"c",)" + words_json("one two three four five") + "}\n";
}

LabelledLog load_zips(const std::string& references, const std::string& name = "references.csv") {
  return load({{zip_log()}, kZipConfig, references, name});
}

std::string zip_refusal(const std::string& references, const std::string& name = "references.csv") {
  return refusal({{zip_log()}, kZipConfig, references, name});
}

TEST(ReferencesTable, GivesTheSameLabelsHoweverItIsWritten) {
  for (const char* table : {
           "id,transcript\n001,oh two one three four\nCall-B,nine eight oh five three\nc,one two three four five\n",
           "id,text,transcript\n1,x,2134\ncalls/call-b.wav,x,98053\nc,x,12345\n",
           "id,zip\n001,02134\nCall-B,98053\nc,12345\n",
           "\xEF\xBB\xBFWeek 12;\r\n;\r\nID;Right ZIP\r\n1;2134\r\n;\r\nCALL-B;98053\r\nc;12345\r\n",
           "id,zip,correct zip\n001,02134,2134.0\nCall-B,98052,none\nc,12345,12345.0\n",
           "Utterance ID\tValue\n001\t=\"02134\"\nCall-B\t'98053\nc\t12345\n",
           "id,Correct?\n001,Y\nCall-B,no\nc,TRUE\n",
           "id,zip ok\n001,1\nCall-B,0\nc,1\n",
           "id,correct.zip\n001,1\nCall-B,0\nc,1\n",
           "id,zip\n001,right\nCall-B,wrong\nc,right\n",
           "id,correct\n001,1\nCall-B,0\nc,1\n,66.7%\nTotal,2\n",
           "id,right zip\n001,02134\nCall-B,[silence]\nc,12345\n",
           "id,slot,value,verdict\n001,ZIP,2134,\nCall-B,zip,,incorrect\nc,zip,12345,ok\n",
       }) {
    EXPECT_EQ(slot_signs(load_zips(table)), "+-+") << table;
    EXPECT_EQ(slot_signs(load_zips(table, "references.txt")), "+-+") << table;
  }
}

TEST(ReferencesTable, LeavesAnEmptyCellUnlabelled) {
  const LabelledLog log = load_zips("id,transcript,zip\n001,,\nCall-B,?,n/a\nc,[silence],\n");
  EXPECT_EQ(slot_signs(log), "?\?-");
  EXPECT_EQ(word_signs(log.examples[0]), "?????");
}

TEST(ReferencesTable, RestoresZerosOnlyInAColumnThatHasNone) {
  const std::string log = R"({"id":"a","slots":[{"name":"pin","value":"0123"}]})"
                          "\n";
  EXPECT_EQ(slot_signs(load({{log}, "{}", "id,pin\na,123\nb,77\n"})), "+");
  EXPECT_EQ(slot_signs(load({{log}, "{}", "id,pin\na,123\nb,077\n"})), "-");
}

TEST(ReferencesTable, ReadsYesAndNoAsTheValuesOfAYesOrNoSlot) {
  const std::string log = R"({"id":"a","slots":[{"name":"answer","value":"no"}]})"
                          "\n";
  EXPECT_EQ(slot_signs(load({{log}, "{}", "id,answer\na,No\n"})), "+");
  EXPECT_EQ(slot_signs(load({{log}, "{}", "id,answer correct\na,No\n"})), "-");
}

TEST(ReferencesTable, ShowsWhatItCouldNotUse) {
  const LabelledLog log = load_zips("id,zip,agent\nc,12345,x\nd,11111,x\ne,11111,x\n");
  EXPECT_THAT(log.notes, ElementsAre(HasSubstr(": \"agent\"."), "2 rows matched no spoken result: \"d\", \"e\"."));
}

TEST(ReferencesTable, NamesTheLineAndTheCause) {
  EXPECT_THAT(zip_refusal("id,correct\nc,yes\n001,maybe\n"), HasSubstr("line 3: column \"correct\" must hold yes"));
  EXPECT_THAT(zip_refusal("id,zip\n001,02134\nc,1234\n"), HasSubstr("line 3: the right value of slot \"zip\""));
  EXPECT_THAT(zip_refusal("id,zip\nc,4.1E+15\n"), HasSubstr("a spreadsheet rounded"));
  EXPECT_THAT(zip_refusal("id,zip\n,12345\n"), HasSubstr("line 2: the row has no id"));
  EXPECT_THAT(zip_refusal("id,comment\nc,fine\n"), HasSubstr("it needs a column named \"transcript\""));
  EXPECT_THAT(zip_refusal("c,12345\n"), HasSubstr("needs a header row"));
  EXPECT_THAT(zip_refusal("c,12345\n", "labels"), HasSubstr("needs a header row"));
  EXPECT_THAT(refusal({{zip_log() + zip_log()}, kZipConfig, "id,zip\nc,12345\n"}), HasSubstr("fits 2 results"));
  const std::string two = R"({"id":"a","slots":[{"name":"x","value":1},{"name":"y","value":2}]})";
  EXPECT_THAT(refusal({{two}, "{}", "id,correct\na,no\n"}), HasSubstr("add a \"slot\" column"));
}

TEST(KaldiText, IsAnIdAndItsWords) {
  const LabelledLog log = load_zips(
      "\xEF\xBB\xBF"
      "001 0 2 1 3 4\r\n\r\nCall-B\tNINE EIGHT OH FIVE THREE\r\nc\r\n",
      "text");
  EXPECT_EQ(slot_signs(log), "+--");
  EXPECT_EQ(word_signs(log.examples[1]), "++++-");
  EXPECT_EQ(slot_signs(load_zips("c\u00A0"
                                 "1 2 3 4 5\n",
                                 "text")),
            "??+");
  EXPECT_THAT(zip_refusal("c one\n001 caf\xE9\n", "text"), HasSubstr("text: line 2: this is not UTF-8"));
}

std::string turn(std::string_view channel, std::string_view words, int start) {
  return R"({"session":"call","channel":")" + std::string(channel) + "\"," + words_json(words, start) + "}\n";
}

TEST(Stm, LabelsEachTurnByItsTime) {
  const LabelledLog log = load({{turn("A", "nine eight oh five two", 0) + turn("B", "yes", 0) + turn("A", "yes", 10) +
                                 turn("A", "hold music", 20)},
                                kZipConfig,
                                ";; one call\n"
                                "call A caller 9.5 12.0 no\n"
                                "call A caller 0.0 5.5 <o,f0> nine eight oh five two\n"
                                "call A gap 12.0 30.0 IGNORE_TIME_SEGMENT_IN_SCORING\n"
                                "call B agent 0.0 2.0 yes\n"
                                "other A caller 0.0 2.0 yes\n",
                                "references"});
  EXPECT_EQ(slot_signs(log), "+");
  std::string signs;
  for (const Example& example : log.examples) signs += word_signs(example) + '/' + sign_of(example.whole.verdict) + ' ';
  EXPECT_EQ(signs, "+++++/+ +/+ -/- ?\?/? ");
  EXPECT_THAT(log.notes, ElementsAre("1 recording matched no spoken result: \"other A\"."));
}

TEST(Stm, LabelsOnlyTheWordsOfResultsThatShareASegment) {
  const LabelledLog log = load({{turn("A", "a b", 0) + turn("A", "x d", 2)}, "{}", "call A s 0 4 a b c d\n", "a.stm"});
  EXPECT_EQ(word_signs(log.examples[0]) + word_signs(log.examples[1]), "++-+");
  EXPECT_EQ(log.examples[0].whole.verdict, Verdict::unknown);
}

TEST(Stm, SettlesAlternativesByWhatWasHeard) {
  const std::string stm = "call A s 0 9 { um / uh / @ } (well) { i am / i'm } { er / @ } (so) done\n";
  const LabelledLog log = load({{turn("A", "uh i'm so done", 0)}, "{}", stm, "a.stm"});
  EXPECT_EQ(word_signs(log.examples[0]), "++++");
  EXPECT_EQ(log.examples[0].whole.verdict, Verdict::right);
  EXPECT_THAT(refusal({{turn("A", "a", 0)}, "{}", "call A s 0 9 { a / b\n", "a.stm"}),
              HasSubstr("line 1: a { is never"));
  EXPECT_THAT(refusal({{turn("A", "a", 0)}, "{}", "\ncall A s 9 0 a\n", "a.stm"}), HasSubstr("line 2: an STM line"));
}

}  // namespace
}  // namespace credence
