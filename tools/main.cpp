#include <sys/stat.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <cerrno>
#include <cstdio>
#include <map>
#include <system_error>

#include "core/base/error.hpp"
#include "core/base/exception_message.hpp"
#include "core/base/files.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "tools/command.hpp"
#include "tools/progress.hpp"

namespace credence {
namespace {

struct Subcommand {
  const char* summary;
  Command::Declare declare;
};

std::map<std::string, Subcommand>& subcommands() {
  static std::map<std::string, Subcommand> all;
  return all;
}

template <class T>
CLI::Option* add_option(CLI::App& app, const std::string& name, T& value, const std::string& help) {
  const std::size_t space = std::min(name.find(' '), name.size());
  return app.add_option(name.substr(0, space), value, help)
      ->type_name(std::string(trimmed(std::string_view(name).substr(space))));
}

/// `apply log >> log` would read its own output until the disk is full.
void refuse_printing_into_inputs(const CLI::App& subcommand) {
  if (struct stat output{}; fstat(STDOUT_FILENO, &output) != 0 || !S_ISREG(output.st_mode)) return;
  for (const std::string name : {"LOG", "--references", "--config", "--model"}) {
    const CLI::Option* option = subcommand.get_option_no_throw(name);
    if (option == nullptr) continue;
    if (name == "LOG" && option->empty()) refuse_overwriting("/dev/stdin", "/dev/stdout");
    for (const std::string& input : option->results())
      refuse_overwriting("/dev/stdout", input == "-" ? "/dev/stdin" : input);
  }
}

void suggest_subcommand(std::string_view given) {
  std::vector<std::string_view> names;
  for (const auto& [name, subcommand] : subcommands()) names.push_back(name);
  if (const std::string_view nearest = nearest_name(given, names); !nearest.empty())
    print_message("Did you mean `credence " + std::string(nearest) + "`?");
}

int run(int argc, char** argv) {
  CLI::App app("Turns a speech recognizer's confidences into true probabilities, and decides when to confirm.",
               "credence");
  app.set_version_flag("--version", "credence " CREDENCE_VERSION);
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const auto& [name, subcommand] : subcommands()) {
    CLI::App* parser = app.add_subcommand(name, subcommand.summary);
    Arguments arguments(*parser);
    actions[parser] = subcommand.declare(arguments);
  }
  constexpr int kUsageStatus = 2;
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (app.exit(error) == 0) return 0;
    if (argc > 1 && app.get_subcommands().empty()) suggest_subcommand(argv[1]);
    return kUsageStatus;
  }
  if (app.get_subcommands().empty()) {
    std::fputs(app.help().c_str(), stderr);
    return kUsageStatus;
  }
  refuse_printing_into_inputs(*app.get_subcommands().front());
  return actions[app.get_subcommands().front()]();
}

}  // namespace

template <class T>
void Arguments::add(const std::string& name, T& value, const std::string& help, Need need) {
  CLI::Option* option = add_option(app_, name, value, help)->required(need == Need::required);
  if (need == Need::not_empty)
    option->check([](const std::string& given) { return given.empty() ? "it is empty" : ""; });
  if (value != T()) option->capture_default_str();
}

template void Arguments::add(const std::string&, std::string&, const std::string&, Need);
template void Arguments::add(const std::string&, std::vector<std::string>&, const std::string&, Need);
template void Arguments::add(const std::string&, int&, const std::string&, Need);
template void Arguments::add(const std::string&, double&, const std::string&, Need);

void Arguments::add_repeatable(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  add_option(app_, name, values, help)->allow_extra_args(false);
}

void Arguments::add_flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

Command::Command(const char* name, const char* summary, Declare declare) noexcept {
  subcommands()[name] = {summary, declare};
}

void print_data(std::string_view bytes) {
  if (bytes.empty()) return;
  clear_progress();
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void print_text(std::string_view text) { print_data(printable(text, "\n")); }

void print_message(std::string_view line) {
  clear_progress();
  std::fputs((printable(line) + '\n').c_str(), stderr);
}

}  // namespace credence

int main(int argc, char** argv) {
  try {
    return credence::run(argc, argv);
  } catch (const std::exception& error) {
    credence::print_message(std::string("credence: ") + credence::message_of(error));
    return 1;
  }
}
