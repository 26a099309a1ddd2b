#include <gtest/gtest.h>

#include <initializer_list>
#include <random>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/slot_finder.hpp"
#include "tests/support/support.hpp"

namespace credence {
namespace {

/// Words and the value that they hold: empty for none, and with a `?` after it if ambiguous.
struct Case {
  std::string words;
  std::string value;
};

class Grammar {
 public:
  explicit Grammar(const std::string& slot, std::string_view now = {})
      : finder_(parse_config("slots: {x: {" + slot + "}}", "test.yaml").definitions()), now_(now) {}

  std::string value_in(std::string_view text) const {
    Result result = with_context();
    for_each_word(text, [&](std::string_view word) { result.words.push_back({word}); });
    finder_.add_slots(result);
    if (result.slots.empty()) return "";
    const std::string value(result.slots[0].value.text);
    EXPECT_EQ(canonical(value), value) << "a canonical value must read as itself";
    EXPECT_EQ(finder_.find_in_text("x", text, result), value);
    return value + (result.slots[0].ambiguous ? "?" : "");
  }

  std::string canonical(std::string_view value) const {
    return finder_.canonical("x", value, with_context()).value_or("");
  }

  void finds(std::initializer_list<Case> cases) const {
    for (const Case& expected : cases) EXPECT_EQ(value_in(expected.words), expected.value) << expected.words;
  }

  void finds_nothing_in(std::initializer_list<std::string_view> texts) const {
    for (const std::string_view text : texts) EXPECT_EQ(value_in(text), "") << text;
  }

 private:
  Result with_context() const {
    Result result;
    if (!now_.empty()) result.context.push_back({"now", Value::of_string(now_)});
    return result;
  }

  SlotFinder finder_;
  std::string_view now_;
};

TEST(Digits, ReadsSpokenAndWrittenForms) {
  const Grammar zip("type: digits, length: 5");
  for (const char* text :
       {"nine eight oh five two", "Nine, eight, O, five, two.", "98052.", "9-8-0-5-2", "9 -8 -0 -5 -2", "98,052",
        "980 52", "９８０５２", "ninety-eight zero fifty two", "ninety eight thousand fifty two",
        "it's um nine eight <sil> zero uh five two please", "Oh, 98052", "oh my zip is 98052",
        "nine eight oh and then five two", "one moment it is 98052", "98052 that's 98052", "no 98052"}) {
    EXPECT_EQ(zip.value_in(text), "98052") << text;
  }
  zip.finds({{"oh two one three nine", "02139"},
             {"double five triple oh", "55000"},
             {"one double 2 3 4", "12234"},
             {"nine four one hundred", "94100"},
             {"98052 no wait", "98052?"},
             {"I don't live in 98052", "98052?"}});
  Grammar("type: digits")
      .finds({{"one eight hundred five five five one two one two", "18005551212"},
              {"(425) 555-0100", "4255550100"},
              {"five hundred and five", "505"},
              {"oh I see", ""}});
}

TEST(Digits, AWrongCountOrTwoValuesIsNoMatch) {
  Grammar("type: digits, length: 5")
      .finds_nothing_in({"nine eight oh five", "nine eight oh five two one", "980521", "98052-1234", "98052 or 98053",
                         "not 98052", "nine eight oh five two double", "oh nine eight oh five two", "hello"});
}

TEST(Digits, ChecksTheLuhnDigit) {
  Grammar("type: digits, length: 11-16, luhn: true")
      .finds({{"4111 1111 1111 1111", "4111111111111111"},
              {"4111 1111 1111 1112", ""},
              {"79927398713", "79927398713"},
              {"79927398731", ""}});
}

TEST(Numbers, ReadsSpokenAndWrittenForms) {
  Grammar("type: number")
      .finds({{"zero", "0"},
              {"a table for twenty-one please", "21"},
              {"a hundred and five", "105"},
              {"twelve hundred", "1200"},
              {"two million three thousand and four", "2003004"},
              {"$1,250.50", "1250.5"},
              {"1 ,250 .50", "1250.5"},
              {"minus three point one four", "-3.14"},
              {"-7", "-7"},
              {"point oh five", "0.05"},
              {"2.5 million", "2500000"},
              {"5k", "5000"},
              {"two and a half", "2.5"},
              {"one two five", "125"},
              {"twelve dollars and five cents", "12.05"},
              {"fifty cents", "0.5"},
              {"one moment it's 40", "40"},
              {"007", "7"}});
}

TEST(Numbers, WhatItCannotFollowIsNoMatch) {
  Grammar("type: number")
      .finds_nothing_in({"twelve fifty", "two or three", "1,5", "3/4", "5-10", "twenty first", "not five", "that one",
                         "12345678901234567890", "thousand thousand"});
  Grammar("type: number, min: 1, max: 12").finds({{"twelve", "12"}, {"thirteen", ""}, {"zero", ""}});
}

std::string in_words(long number) {
  static const std::vector<std::string> small{
      "",    "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
      "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
  static const std::vector<std::string> tens{"twenty", "thirty",  "forty",  "fifty",
                                             "sixty",  "seventy", "eighty", "ninety"};
  for (const auto& [scale, name] :
       {std::pair(1'000'000'000, " billion "), {1'000'000, " million "}, {1000, " thousand "}, {100, " hundred "}}) {
    if (number >= scale) return in_words(number / scale) + name + in_words(number % scale);
  }
  return number < 20 ? small[number] : tens[number / 10 - 2] + " " + small[number % 10];
}

TEST(Numbers, ReadsBackRandomNumbers) {
  const Grammar grammar("type: number");
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const long number = 1 + static_cast<long>(random() % (2UL << trial % 39));
    ASSERT_EQ(grammar.value_in(in_words(number)), std::to_string(number));
  }
}

TEST(Dates, ReadsSpokenAndWrittenForms) {
  const Grammar date("type: date");
  for (const char* text :
       {"the ninth of April", "April 9th.", "april the ninth", "9 Apr", "april nine", "may I have April 9",
        "on friday april um ninth please", "April ninth at three p.m.", "wait a second april ninth"}) {
    EXPECT_EQ(date.value_in(text), "--04-09") << text;
  }
  date.finds({{"April 9, 2027", "2027-04-09"},
              {"2027-04-09", "2027-04-09"},
              {"may thirty first nineteen oh five", "1905-05-31"},
              {"april twenty twenty twenty seven", "2027-04-20"},
              {"april twenty two thousand and five", "2005-04-20"},
              {"april twenty twenty seven", "2027-04"},
              {"04/2027", "2027-04"},
              {"in may", "--05"},
              {"the twenty first", "---21"},
              {"february twenty ninth", "--02-29"},
              {"4/19/2027", "2027-04-19"},
              {"19.4.2027", "2027-04-19"},
              {"4/9/2027", "2027-04-09?"},
              {"4/19/85", "XX85-04-19"},
              {"june third eighty five", "XX85-06-03"},
              {"four nineteen nineteen eighty five", "1985-04-19"},
              {"next Monday", "next-monday"},
              {"this friday", "friday"},
              {"before friday", "friday?"},
              {"I can't do friday", "friday?"}});
}

TEST(Dates, AnImpossibleOrUnclearOneIsNoMatch) {
  Grammar("type: date")
      .finds_nothing_in({"february thirtieth", "April 31st", "february 29 2027", "april thirty second", "april zero",
                         "13/13/2027", "2027-00-10", "monday april ninth 2027", "monday or tuesday",
                         "april ninth or tenth", "not tomorrow", "the first monday in may", "a week from monday",
                         "the day after april ninth", "april ninth next year", "the first available",
                         "may I speak to someone", "nine thirty"});
}

TEST(Dates, OnlyTheContextSaysWhatTodayIs) {
  Grammar("type: date")
      .finds({{"tomorrow", "tomorrow"},
              {"last night", "yesterday"},
              {"the day after tomorrow", "P2D"},
              {"two weeks ago", "-P14D"}});
  const Grammar dated("type: date", "2028-02-28T23:30:00-08:00");
  dated.finds({{"tomorrow", "2028-02-29"},
               {"in two days", "2028-03-01"},
               {"a week from today", "2028-03-06"},
               {"april ninth", "--04-09"},
               {"friday", "friday"},
               {"tomorrow the third", ""},
               {"tomorrow tuesday", "2028-02-29"}});
  EXPECT_EQ(dated.canonical("tomorrow"), "2028-02-29");
}

TEST(Times, ReadsSpokenAndWrittenForms) {
  const Grammar time("type: time");
  for (const char* text :
       {"nine thirty p.m.", "9:30 PM.", "9:30\u202FPM", "9 :30 p .m.", "9.30pm", "930 pm", "21:30", "nine thirty p m",
        "half past nine in the evening", "twenty one thirty", "tonight at nine thirty", "2130 hours"}) {
    EXPECT_EQ(time.value_in(text), "21:30") << text;
  }
  time.finds({{"twelve a.m.", "00:00"},
              {"twelve oh five pm", "12:05"},
              {"twelve noon", "12:00"},
              {"quarter to midnight", "23:45"},
              {"ten to twelve pm", "11:50?"},
              {"oh nine hundred", "09:00"},
              {"09:30", "09:30"},
              {"two at night", "02:00"},
              {"I am free at five pm", "17:00"},
              {"10:15:30 am", "10:15:30"}});
  time.finds_nothing_in(
      {"25:00", "9:75", "13:00 am", "nine am in the evening", "five or six pm", "zero", "twenty", "friday"});
}

TEST(Times, AnUnsaidHalfOfTheDayIsAmbiguous) {
  Grammar("type: time")
      .finds({{"nine thirty", "09:30?"},
              {"9:30", "09:30?"},
              {"eight o’clock", "08:00?"},
              {"quarter to one", "12:45?"},
              {"eight", "08:00?"},
              {"good morning nine thirty please", "09:30?"}});
}

TEST(DateTimes, JoinsTheTwoInEitherOrder) {
  const Grammar when("type: datetime");
  when.finds({{"april ninth at half past two p.m.", "--04-09T14:30"},
              {"at four pm on the ninth of april", "--04-09T16:00"},
              {"April 9th, 2027 at 9:30 a.m.", "2027-04-09T09:30"},
              {"tomorrow morning at nine", "tomorrowT09:00"},
              {"eight tomorrow evening", "tomorrowT20:00"},
              {"a table for two tomorrow at seven", "tomorrowT07:00?"},
              {"tonight at midnight", "tomorrowT00:00"},
              {"friday at midnight", "fridayT00:00?"},
              {"this afternoon", "today?"},
              {"tonight at five", "todayT17:00"},
              {"tonight at four", "todayT16:00?"},
              {"tonight at two in the morning", "tomorrowT02:00"}});
  when.finds_nothing_in({"march fifth eight", "six eight a.m.", "december twenty p.m.", "january tomorrow",
                         "five twenty ninth", "may april ninth", "five"});
}

TEST(DateTimes, ReadsValuesAsProgramsAndPeopleWriteThem) {
  const Grammar when("type: datetime");
  for (const Case& written : {Case{"04-09", "--04-09"},
                              {"todayT10:30pm", "todayT22:30"},
                              {"6:45", "06:45"},
                              {"next-wednesdayT4:00pm", "next-wednesdayT16:00"},
                              {"03-12T12:00am", "--03-12T00:00"},
                              {"2027-04-09T10:30:00", "2027-04-09T10:30"},
                              {"2027-04-09 10:30", "2027-04-09T10:30"},
                              {"9 April 2027", "2027-04-09"},
                              {"TOMORROW", "tomorrow"},
                              {"4/9/2027", ""},
                              {"02-30", ""}}) {
    EXPECT_EQ(when.canonical(written.words), written.value) << written.words;
  }
}

TEST(YesNo, ReadsPlainAnswers) {
  const Grammar answer("type: yes-no");
  for (const char* text : {"Yes.", "um yeah that's right", "correct", "okay thanks", "uh-huh", "yes I want that one"}) {
    EXPECT_EQ(answer.value_in(text), "yes") << text;
  }
  for (const char* text : {"No!", "not right", "that’s not correct", "absolutely not", "no it isn't",
                           "I don't think so", "no thank you", "that is wrong", "I do not"}) {
    EXPECT_EQ(answer.value_in(text), "no") << text;
  }
  answer.finds({{"no it's fine", "no?"}, {"yes I want the blue one", "yes?"}});
  EXPECT_EQ(answer.canonical("TRUE"), "yes");
  EXPECT_EQ(answer.canonical("n"), "no");
}

TEST(YesNo, DoubtIsNoMatch) {
  Grammar("type: yes-no")
      .finds_nothing_in({"Yes... no", "yes...no", "no yes", "yes but not today", "I'm not sure", "I don't know",
                         "maybe", "right after lunch", "is that right", "I need to correct that", "yesterday",
                         "no problem", "I'm good"});
}

TEST(Phrases, FindsTheLongestSynonymInAnyLanguage) {
  const Grammar menu(
      "type: phrases, values: {billing: [bill, 請求書], tech_support: [not working, wi-fi, Störung], agent: [bill "
      "smith, can]}");
  menu.finds({{"about my BILL, please", "billing"},
              {"tech um support", "tech_support"},
              {"WiFi", "tech_support"},
              {"it's not working", "tech_support"},
              {"eine STO\u0308RUNG", "tech_support?"},
              {"請求書について", "billing?"},
              {"請求 書", "billing"},
              {"bill smith", "agent"},
              {"l'agent", "agent?"},
              {"not billing, an agent", "agent"},
              {"I don't want to talk to an agent", "agent?"}});
  menu.finds_nothing_in({"a billion", "I can't", "billing or an agent", "not my bill"});
  Grammar("type: phrases, values: [um, dois]").finds({{"um", "um"}});
}

}  // namespace
}  // namespace credence
