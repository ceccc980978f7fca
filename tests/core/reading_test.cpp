#include <array>

#include <gtest/gtest.h>

#include "core/field.hpp"
#include "core/syntax.hpp"
#include "support/helpers.hpp"

namespace quintet {

TEST(Json, WritesKeysInOrderOnOneLine) {
  const Json value = Json::object({{"b", Json::array(std::array{1, 2})}, {"a", "x\n<"}});
  EXPECT_EQ(value.dump(), R"({"a":"x\n<","b":[1,2]})");
}

TEST(Json, ReadsAMarkedAndReindentedFileLikeACleanOne) {
  EXPECT_EQ(Json::parse("\xef\xbb\xbf{\r\n\t\"a\" : 1\r\n}\r\n").dump(), R"({"a":1})");
}

TEST(Json, RefusesWhatIsPastItsLimits) {
  const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_EQ(Json::parse(nested(32)).dump(), nested(32));
  EXPECT_EQ(complaint([&] { Json::parse(nested(33)); }), "nested deeper than the limit of 32");
  EXPECT_EQ(complaint([] { Json::parse(std::string(Json::kMaxBytes + 1, ' ')); }),
            "longer than the limit of 1048576 bytes");
}

TEST(Json, BracketsInTextAreNotNesting) {
  const std::string text = R"("\")" + std::string(100, '[') + "\"";
  EXPECT_EQ(Json::parse(text).dump(), text);
}

TEST(Json, SaysWhereTextStopsBeingJson) {
  EXPECT_TRUE(complaint([] { Json::parse("{\"a\":}"); }).contains("column 6"));
  EXPECT_TRUE(complaint([] { Json::parse("1e999"); }).contains("overflow"));
  EXPECT_TRUE(complaint([] { Json::parse(std::string("1\0x", 3)); }).contains("zero byte"));
}

TEST(Field, NamesThePathOfWhatIsWrong) {
  const Json json = Json::parse(R"({"a":{"list":[1,"two"]}})");
  const Field a = Field(json)["a"];
  EXPECT_EQ(complaint([&] { a["list"].items(0, 5)[1].integer(0, 9); }),
            R"(a.list[1]: expected a whole number from 0 to 9, found "two")");
  EXPECT_EQ(complaint([&] { a["list"].items(5, 5); }),
            R"(a.list: expected a list of 5 items, found [1,"two"])");
  EXPECT_EQ(complaint([&] { a["other"]; }), "a.other: missing");
}

TEST(Field, TakesOnlyWholeNumbersInRangeAsIntegers) {
  const Json json = Json::parse("[4.0, 4.5, 1e30, 18446744073709551615, -1, true]");
  const std::vector<Field> items = Field(json).items(6, 6);
  EXPECT_EQ(items[0].integer(), 4);
  for (std::size_t index = 1; index < items.size(); ++index) {
    EXPECT_THROW(items[index].integer64(), BadInput) << index;
  }
}

TEST(Field, KeepsAllSixtyFourBits) {
  const Json bits = Json::bits(0xfedcba9876543211U);
  EXPECT_EQ(Field(bits).bits(), 0xfedcba9876543211U);
  const Json too_long = "1fedcba9876543211";
  EXPECT_THROW(Field(too_long).bits(), BadInput);
}

namespace {

Command read_move(const Json& move) {
  constexpr std::array kGrammar{
      Syntax{.verb = "pass"},
      Syntax{.verb = "put", .arguments = {{{"X", 4}, {"Y", 6}}}},
  };
  return read_command(Field(move), kGrammar);
}

}  // namespace

TEST(Command, IsReadWhateverTheSpacing) {
  EXPECT_EQ(read_move(" put\t4  6 "), (Command{.verb = 1, .arguments = {4, 6}}));
}

TEST(Command, AMiswrittenMoveIsShownItsForm) {
  EXPECT_EQ(complaint([] { read_move("jump"); }), R"(expected pass or put, found "jump")");
  for (const char* move : {"put 1", "put 5 0", "put -1 0", "put 1 2 3", "put 1x 2"}) {
    EXPECT_TRUE(complaint([&] {
                  read_move(move);
                }).starts_with(R"(expected "put X Y" with X from 0 to 4 and Y from 0 to 6)"))
        << move;
  }
}

}  // namespace quintet
