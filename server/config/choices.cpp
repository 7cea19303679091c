#include "server/config/choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/platform/network.hpp"

namespace leyline::server {
namespace {

std::string variable_for(const std::string& key) {
    std::string name = "LEYLINE_";
    for (const char letter : key) name += letter == '-' ? '_' : static_cast<char>(letter - 'a' + 'A');
    return name;
}

[[noreturn]] void fail_at(const Choice& choice, std::string_view problem) {
    const std::string message = fmt::format("{}: {}", choice.origin, problem);
    if (choice.origin.starts_with("--")) throw std::invalid_argument(message);
    throw std::runtime_error(message);
}

void check_together(const ServerOptions& options, const Choices& choices) {
    if (options.clock_rate != 1 && !options.testing)
        fail_at(choices.at("clock-rate"), "needs a testing server (--testing)");
    if (!options.certificate.empty() && options.private_key.empty()) {
        fail_at(choices.at("certificate"), "needs private-key as well");
    }
    if (options.certificate.empty() && !options.private_key.empty()) {
        fail_at(choices.at("private-key"), "needs certificate as well");
    }
}

std::string default_host(bool testing) {
    if (testing) return "127.0.0.1";
    return platform::has_ipv6() ? "::" : "0.0.0.0";
}

}  // namespace

Choices gather_choices(const std::filesystem::path& file, Choices flags) {
    ServerOptions unused;
    for (const Setting& setting : settings_of(unused)) {
        const std::string variable = variable_for(setting.key);
        const char* text = std::getenv(variable.c_str());
        if (text != nullptr && *text != '\0') flags.try_emplace(setting.key, Choice{text, variable});
    }
    if (!file.empty()) flags.merge(read_config_file(file));
    return flags;
}

ServerOptions to_options(const Choices& choices) {
    ServerOptions options;
    for (const Setting& setting : settings_of(options)) {
        const auto choice = choices.find(setting.key);
        if (choice == choices.end()) continue;
        try {
            setting.value.take(choice->second.text);
        } catch (const std::invalid_argument& error) {
            fail_at(choice->second, error.what());
        }
    }
    check_together(options, choices);
    if (options.listen.host.empty()) options.listen.host = default_host(options.testing);
    if (options.data.empty()) options.data = user_data_folder() / "server";
    return options;
}

std::vector<std::string> hold_until_restart(Choices& wanted, const Choices& in_force) {
    const auto text_in = [](const Choices& choices, const std::string& key) {
        return choices.contains(key) ? choices.at(key).text : "";
    };
    std::vector<std::string> held;
    ServerOptions unused;
    for (const Setting& setting : settings_of(unused)) {
        const std::string& key = setting.key;
        if (setting.applies == Setting::Applies::OnReload || text_in(wanted, key) == text_in(in_force, key)) continue;
        held.push_back(key);
        wanted.erase(key);
        if (in_force.contains(key)) wanted[key] = in_force.at(key);
    }
    return held;
}

std::string describe(const Choices& choices) {
    std::string lines;
    ServerOptions unused;
    for (const Setting& setting : settings_of(unused)) {
        const auto choice = choices.find(setting.key);
        if (choice == choices.end()) continue;
        const bool secret = setting.value.kind == Setting::Kind::Secret && !choice->second.text.empty();
        std::string text = secret ? "(hidden)" : choice->second.text;
        if (setting.value.kind == Setting::Kind::Paths) std::ranges::replace(text, '\n', ',');
        lines += fmt::format("{} = {}\n", printable(choice->second.origin), printable(text));
    }
    return lines;
}

}  // namespace leyline::server
