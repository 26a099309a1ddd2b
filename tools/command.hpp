#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace credence {

/// An argument that is `not_empty` is optional, but an unset shell variable must not pass for leaving it out.
enum class Need { optional, not_empty, required };

/// The arguments of one subcommand. A name without dashes is positional. An option's name is followed by what the help
/// calls its value, as in "--config YAML". Values must outlive the parse.
class Arguments {
 public:
  explicit Arguments(CLI::App& app) : app_(app) {}

  /// For a string, a list of strings, an int or a double. The value's present content is the default.
  template <class T>
  void add(const std::string& name, T& value, const std::string& help, Need need = Need::optional);
  /// An option that takes one value each time it is given.
  void add_repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help);
  void add_flag(const std::string& name, bool& value, const std::string& help);

 private:
  CLI::App& app_;
};

/// Runs after parsing and returns the exit status. An exception is printed, with status 1.
using Action = std::function<int()>;

/// A subcommand of `credence`. Defining one at namespace scope adds it.
class Command {
 public:
  using Declare = Action (*)(Arguments&);

  Command(const char* name, const char* summary, Declare declare) noexcept;
};

/// Writes data to standard output at once. Throws Error if that fails.
void print_data(std::string_view bytes);

/// As `print_data`, for text that people read, in which no name from a log may steer their terminal.
void print_text(std::string_view text);

/// Writes a line to standard error.
void print_message(std::string_view line);

}  // namespace credence
